/** Gives a function that runs its steps one at a time, in order. A failure holds up no other. */
export function queue() {
  let last: Promise<unknown> = Promise.resolve();
  return <T>(step: () => Promise<T>) => {
    const result = last.then(step);
    last = result.catch(() => {});
    return result;
  };
}
