/** Suit signs, drawn about the origin in a 100-unit square, and their places on a card. */

export const SIGNS: Record<string, string> = {
  S: 'M0-48C10-28 42-12 42 12a20 20 0 0 1-37 11c1 12 5 19 12 25h-34c7-6 11-13 12-25a20 20 0 0 1-37-11C-42-12-10-28 0-48Z',
  H: 'M0 46C-12 26-45 6-45-20a23 23 0 0 1 45-7 23 23 0 0 1 45 7C45 6 12 26 0 46Z',
  D: 'M0-49Q17-22 39 0 17 22 0 49-17 22-39 0-17-22 0-49Z',
  C: 'M-12-7a22 22 0 1 1 24 0 22 22 0 1 1-7 29c1 12 5 20 12 26h-34c7-6 11-14 12-26a22 22 0 1 1-7-29Z',
};

const pair = (y: number) => [
  [-1, y],
  [1, y],
];
const corners = [...pair(-1), ...pair(1)];
const six = [...corners, ...pair(0)];
const eight = [...corners, ...pair(-1 / 3), ...pair(1 / 3)];
const centred = (...rows: number[]) => rows.map((y) => [0, y]);

/** Each pip's column and row, from -1 to 1. */
export const PIPS: Record<string, number[][]> = {
  2: centred(-1, 1),
  3: centred(-1, 0, 1),
  4: corners,
  5: [...corners, ...centred(0)],
  6: six,
  7: [...six, ...centred(-0.5)],
  8: [...six, ...centred(-0.5, 0.5)],
  9: [...eight, ...centred(0)],
  T: [...eight, ...centred(-2 / 3, 2 / 3)],
};
