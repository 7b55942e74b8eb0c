// Pyodide uses wasm-gc wherever two small modules compile, and has a fallback for where they do
// not. The WebKit of iOS and iPadOS 18 compiles them, and then crashes the tab:
// https://github.com/pyodide/pyodide/issues/5428 and /5670. An iPad passes for a Mac in a worker,
// so every browser takes the fallback, which is then also the path that the tests run.

const EDITS = {
  pyodide: ['let e=await WebAssembly.compile(G);', 'return;'],
  'pyodide.asm': ['trampolineModule=getWasmTrampolineModule()', 'return 0'],
};

export function withoutWasmGc(name, source) {
  const [attempt, instead] = EDITS[name];
  if (!source.includes(attempt))
    throw new Error(`${name}.mjs has changed: find its wasm-gc again.`);
  return source.replace(attempt, instead);
}
