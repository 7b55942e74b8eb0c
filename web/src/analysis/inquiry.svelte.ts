import { type Analysis, analysisOf } from './questions';

/** Long enough for a run of taps to be asked about once. */
const PAUSE_MS = 200;

/** The analysis of a position that keeps changing. Make it while a component starts. */
export class Inquiry {
  analysis = $state.raw<Analysis | null>(null);
  error = $state.raw<unknown>(null);
  busy = $state(false);
  #attempt = $state(0);

  constructor(text: () => string | null) {
    let pause = 0;
    $effect(() => {
      void this.#attempt;
      const position = text();
      this.busy = position !== null;
      if (position === null) return this.#settle(null, null);
      let wanted = true;
      const timer = setTimeout(() => {
        analysisOf({ position }).then(
          (analysis) => wanted && this.#settle(analysis, null),
          (error) => wanted && this.#settle(null, error),
        );
      }, pause);
      pause = PAUSE_MS;
      return () => {
        wanted = false;
        clearTimeout(timer);
      };
    });
  }

  askAgain() {
    this.#attempt++;
  }

  #settle(analysis: Analysis | null, error: unknown) {
    this.analysis = analysis;
    this.error = error;
    this.busy = false;
  }
}
