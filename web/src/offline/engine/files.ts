/** The interpreter, compiled, and the archives of the standard library and of our packages. */

import type { Bundle, Download } from './protocol';

/** Counting bytes slows a start, so files that the device holds are read with no `progress`. */
export function download(
  { interpreter, stdlib, knockwood }: Bundle['files'],
  progress?: (fraction: number) => void,
) {
  const total = interpreter.bytes + stdlib.bytes + knockwood.bytes;
  let received = 0;

  async function read({ url, bytes }: Download) {
    const response = await fetch(url);
    const counted = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, onward) {
        received += chunk.length;
        progress?.(received / total);
        onward.enqueue(chunk);
      },
    });
    const body = progress ? new Response(response.body?.pipeThrough(counted)) : response;
    const content = await body.arrayBuffer();
    // Some hosts answer a missing file with their front page.
    if (content.byteLength !== bytes) throw new Error(`${url} did not arrive whole`);
    return content;
  }

  const compiled = read(interpreter).then((bytes) => WebAssembly.compile(bytes));
  return Promise.all([compiled, read(stdlib), read(knockwood)]);
}
