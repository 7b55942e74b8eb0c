/** Hands the player some text as a file. */
export function download(name: string, text: string) {
  const url = URL.createObjectURL(new Blob([text]));
  downloadFrom(url, name);
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** The browser fetches it, so that a large file goes to the disk and not into memory. */
export function downloadFrom(url: string, name = '') {
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
}
