import { cp, glob, mkdtemp, readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cruise } from 'dependency-cruiser';
import { preprocess } from 'svelte/compiler';

/** A line for each way in which the folder `source` breaks `layers`. */
export async function violations(source, layers) {
  const listed = layers.flat();
  const present = (await readdir(source)).filter((name) => !name.startsWith('.'));
  return [
    ...present.filter((name) => !listed.includes(name)).map((name) => `In no layer: ${name}`),
    ...listed.filter((name) => !present.includes(name)).map((name) => `Not in the source: ${name}`),
    ...(await badImports(source, layers)),
  ];
}

function rulesFor(layers) {
  const within = (name) => `^${RegExp.escape(name)}(/|$)`;
  const upward = layers.flatMap((layer, depth) =>
    layer.map((name) => ({
      name: 'Not to a lower layer',
      from: { path: within(name) },
      to: {
        path: layers
          .slice(0, depth + 1)
          .flat()
          .map(within),
        pathNot: within(name),
      },
    })),
  );
  return [
    ...upward,
    { name: 'A cycle', from: {}, to: { circular: true } },
    // An import that cannot be followed would escape the other rules.
    { name: 'Not found', from: {}, to: { couldNotResolve: true, path: '^[./]' } },
  ];
}

async function badImports(source, layers) {
  const copy = await realpath(await mkdtemp(join(tmpdir(), 'layers-')));
  try {
    await cp(source, copy, { recursive: true });
    for await (const file of glob('**/*.svelte', { cwd: copy })) await unwrap(join(copy, file));
    const { output } = await cruise(
      ['.'],
      {
        baseDir: copy,
        validate: true,
        ruleSet: { forbidden: rulesFor(layers) },
        tsPreCompilationDeps: true,
      },
      { extensions: ['.ts', '.d.ts', '.js', '.mts'] },
    );
    return output.summary.violations.map(({ rule, from, to, cycle }) => {
      const files = [from, ...(cycle?.map(({ name }) => name) ?? [to])];
      return `${rule.name}: ${files.join(' → ').replaceAll('.svelte.mts', '.svelte')}`;
    });
  } finally {
    await rm(copy, { recursive: true });
  }
}

/**
 * Replaces a component with its scripts, and any `import()` in its markup. Left to itself,
 * dependency-cruiser reads a component once it is compiled, by when `import type` has gone.
 */
async function unwrap(file) {
  const component = await readFile(file, 'utf8');
  const code = [];
  await preprocess(component, { script: ({ content }) => void code.push(content) });
  code.push(...(component.match(/\bimport\([^)]*\)/g) ?? []));
  await writeFile(`${file}.mts`, code.join(';\n'));
  await rm(file);
}
