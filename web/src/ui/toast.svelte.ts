const SHOWN_MS = 4500;

let timer: ReturnType<typeof setTimeout> | undefined;

export const toasted = $state({ text: '' });

/** Shows a line of text for a moment, in place of any that is showing. */
export function toast(text: string) {
  toasted.text = text;
  clearTimeout(timer);
  timer = setTimeout(() => (toasted.text = ''), SHOWN_MS);
}
