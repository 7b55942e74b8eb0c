import { messageOf } from '../api/client';

const SHOWN_MS = 4500;

let timer: ReturnType<typeof setTimeout> | undefined;

export const toasted = $state({ text: '' });

/** Shows a line of text for a moment, in place of any that is showing. */
export function toast(text: string) {
  toasted.text = text;
  clearTimeout(timer);
  timer = setTimeout(() => (toasted.text = ''), SHOWN_MS);
}

/** The same action, which says why in a toast if it fails. */
export function orToast<Given extends unknown[]>(act: (...given: Given) => Promise<unknown>) {
  return (...given: Given) => act(...given).catch((error) => toast(messageOf(error)));
}
