/** In two threes, as it is read aloud. */
export const spacedCode = (code: string) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** The code in whatever was typed or pasted, which may be the room's whole link. */
export const codeIn = (typed: string) =>
  (typed.trim().split('/').findLast(Boolean) ?? '')
    .normalize('NFKC')
    .replace(/[^a-z0-9]/gi, '')
    .toUpperCase()
    .slice(0, 40);
