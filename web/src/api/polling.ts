/** Asks now, and again a pause after each answer. Returns a function that stops asking. */
export function poll(pauseMs: number, ask: () => Promise<void>) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;

  async function round() {
    await ask();
    if (!stopped) timer = setTimeout(round, pauseMs);
  }

  void round();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}

export const pause = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));
