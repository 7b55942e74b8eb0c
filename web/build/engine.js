// Gives the client `virtual:engine`: Pyodide and our Python packages, as files to download.

import { globSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { loadPyodide, version } from 'pyodide';
import { normalizePath } from 'vite';
import { cached } from './cache.js';
import { libraryFiles } from './python_packages.js';
import { withoutWasmGc } from './without-wasm-gc.js';

const ID = 'virtual:engine';
const PYODIDE = join(import.meta.dirname, '../node_modules/pyodide');
const SOURCE = join(import.meta.dirname, '../../src');
const PACKER = join(import.meta.dirname, 'pack_engine.py');

export function engine() {
  return {
    name: 'knockwood-engine',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load: (id) => (id === `\0${ID}` ? engineModule() : null),
  };
}

async function engineModule() {
  const files = Object.entries({
    loader: await script('pyodide'),
    runtime: await script('pyodide.asm'),
    interpreter: join(PYODIDE, 'pyodide.asm.wasm'),
    ...(await archives()),
  });
  const { info } = JSON.parse(readFileSync(join(PYODIDE, 'pyodide-lock.json')));
  const imports = files.map(
    ([name, path]) => `import ${name} from ${JSON.stringify(`${normalizePath(path)}?url`)};`,
  );
  const entries = files.map(
    ([name, path]) => `${name}: { url: ${name}, bytes: ${statSync(path).size} }`,
  );
  return `${imports.join('\n')}
    export default { files: { ${entries} }, lock: ${JSON.stringify({ info, packages: {} })} };`;
}

/** Many hosts serve `.mjs` with a type that browsers will not run. */
function script(name) {
  const source = withoutWasmGc(name, readFileSync(join(PYODIDE, `${name}.mjs`), 'utf8'));
  return cached(`${name}.js`, [source], () => source);
}

async function archives() {
  const sources = [...ourFiles(), ...libraryFiles()];
  const inputs = [version, readFileSync(PACKER), ...sources.flat()];
  let packing;
  const archive = (name) =>
    cached(name, inputs, async () => {
      packing ??= pack(sources);
      return (await packing).readFile(`/packed/${name}`);
    });
  return { stdlib: await archive('stdlib.zip'), knockwood: await archive('knockwood.zip') };
}

function ourFiles() {
  const patterns = ['knockwood/__init__.py', 'knockwood/{game,bots,record,coach,table}/**/*.*'];
  return globSync(patterns, { cwd: SOURCE })
    .filter((path) => !path.includes('__pycache__'))
    .sort()
    .map((path) => [normalizePath(path), readFileSync(join(SOURCE, path))]);
}

/** Pyodide compiles its own bytecode, so the build needs no Python on the machine. */
async function pack(sources) {
  const { FS, runPython } = await loadPyodide({ env: { PYTHONHASHSEED: '0' } });
  for (const [path, content] of sources) {
    FS.mkdirTree(posix.dirname(`/source/${path}`));
    FS.writeFile(`/source/${path}`, content);
  }
  runPython(readFileSync(PACKER, 'utf8'));
  return FS;
}
