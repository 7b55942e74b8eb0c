/** Fetches and boots Pyodide. This leans on its private parts, so package.json pins the version. */

import type { PyodideConfig } from 'pyodide';
import { download } from './files';
import type { Bundle } from './protocol';

type Snapshots = { _makeSnapshot?: boolean; _loadSnapshot?: ArrayBuffer };
type CreateModule = NonNullable<PyodideConfig['createPyodideModule']>;

/** Gives a function that boots an interpreter, which has our packages in a file at `archive`. */
export async function loadPython(
  { files, lock }: Bundle,
  archive: string,
  progress?: (fraction: number) => void,
) {
  if (!globalThis.WebAssembly) throw new Error('WebAssembly is switched off');
  const [loader, runtime, [interpreter, stdlib, knockwood]] = await Promise.all([
    import(/* @vite-ignore */ files.loader.url) as Promise<typeof import('pyodide')>,
    import(/* @vite-ignore */ files.runtime.url),
    download(files, progress),
  ]);
  // Left to fetch these itself, Pyodide shows no progress, waits for ever after a failure, and
  // needs the host to know WebAssembly's type. From here on the worker cannot reach the network.
  globalThis.fetch = async (url) => new Response(String(url).endsWith('.zip') ? stdlib : null);

  return async (snapshots: Snapshots) => {
    const python = await loader.loadPyodide({
      ...snapshots,
      indexURL: location.origin,
      lockFileContents: lock,
      createPyodideModule: async (settings) => {
        const module = await instantiate(runtime.default, settings, interpreter);
        // Memory may have grown before the snapshot was taken.
        if (snapshots._loadSnapshot) module.growMemory(snapshots._loadSnapshot.byteLength);
        return module;
      },
    });
    python.FS.writeFile(archive, new Uint8Array(knockwood));
    return python;
  };
}

/** Pyodide's own way only logs a failure, such as a lack of memory, and never ends. */
function instantiate(
  create: CreateModule,
  settings: Parameters<CreateModule>[0],
  interpreter: WebAssembly.Module,
) {
  type Module = Awaited<ReturnType<CreateModule>> & { growMemory(bytes: number): void };
  return new Promise<Module>((resolve, reject) => {
    const marker = Symbol('error');
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ) => {
      // How the interpreter marks a JavaScript error, where it has no wasm-gc to do it with.
      imports.env.Jsv_GetError_import = () => marker;
      imports.env.JsvError_Check = (value: unknown) => value === marker;
      WebAssembly.instantiate(interpreter, imports)
        .then((instance) => done(instance, interpreter))
        .catch(reject);
      return {};
    };
    create(Object.assign(settings, { instantiateWasm })).then(
      (module) => resolve(module as Module),
      reject,
    );
  });
}
