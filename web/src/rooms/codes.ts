/** In two threes, as it is read aloud. */
export const spacedCode = (code: string) => `${code.slice(0, 3)} ${code.slice(3)}`;

const LENGTH = 6;
/** The server's alphabet, which has no vowels, so few words can pass for part of a code. */
const CODE = /^[CFHJKLMQRWXY2345679]{6}$/i;
const LINK = /\/(?:r|room)\/([a-z0-9]{6})(?![a-z0-9])/i;
const LONGEST_READ = 2000;

/** What may be the code in a link, a sentence or the code by itself, the likeliest first. */
export function codesIn(typed: string): string[] {
  // Apps wrap a link in one of their own, and an address escapes its spaces.
  const text = typed
    .slice(0, LONGEST_READ)
    .normalize('NFKC')
    .replace(/%([0-7][0-9a-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const linked = text.match(LINK);
  if (linked) return [linked[1].toUpperCase()];

  const words = text.match(/[\p{L}\p{N}]+/gu) ?? [];
  const runs = words
    .map((_, start) => runFrom(words.slice(start, start + LENGTH)))
    .filter((run) => CODE.test(run.join('')))
    .sort((a, b) => a.length - b.length || capitals(b) - capitals(a));
  return [...new Set(runs.map((run) => run.join('').toUpperCase()))];
}

/** With no code in sight this is one that no room has, so that the server says so. */
export const codeIn = (typed: string) => codesIn(typed)[0] ?? '-';

/** As many of the words as it takes to be as long as a code. */
function runFrom(words: string[]) {
  const run: string[] = [];
  for (const word of words) if (run.join('').length < LENGTH) run.push(word);
  return run;
}

const capitals = (run: string[]) => run.join('').replace(/[a-z]/g, '').length;
