/** Each theme's picture. The first three are the questions, and each puzzle has one of those. */
export const THEMES = {
  draw: 'crossed-fingers',
  discard: 'scissors',
  knock: 'wood',
  safety: 'face-with-peeking-eye',
  outs: 'four-leaf-clover',
  gin: 'cocktail-glass',
  score: 'trophy',
  endgame: 'turtle',
} as const;

type Theme = keyof typeof THEMES;

export const isTheme = (name: string): name is Theme => Object.hasOwn(THEMES, name);
