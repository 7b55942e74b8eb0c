import { prefersReducedMotion } from 'svelte/motion';
import { MediaQuery } from 'svelte/reactivity';
import { recall, remember } from '../browser/storage';
import { indices } from '../ui/indices.svelte';

interface Settings {
  /** A language's tag, or `auto` for the browser's. */
  language: string;
  /** Letters on the court cards: the language's own, such as R D V, or always K Q J. */
  localIndices: boolean;
  theme: 'auto' | 'light' | 'dark';
  speed: 'relaxed' | 'normal' | 'fast';
  largeCards: boolean;
  fourColour: boolean;
  reducedMotion: boolean;
  sound: boolean;
  vibration: boolean;
  tabSign: boolean;
  sort: 'melds' | 'suit' | 'rank';
}

const DEFAULTS: Settings = {
  language: 'auto',
  localIndices: true,
  theme: 'auto',
  speed: 'normal',
  largeCards: false,
  fourColour: false,
  reducedMotion: prefersReducedMotion.current,
  sound: true,
  vibration: true,
  tabSign: true,
  sort: 'melds',
};

const TEMPO = { relaxed: 1.5, normal: 1, fast: 0.45 };
const prefersDark = new MediaQuery('prefers-color-scheme: dark');

export const settings: Settings = $state({ ...DEFAULTS, ...recall<Partial<Settings>>('settings') });

/** What to multiply the length of a pause or a card's journey by. */
export const tempo = () => TEMPO[settings.speed];

let lastKept = { ...settings };

const differing = (some: object, from: Settings) =>
  Object.fromEntries(
    Object.entries(some).filter(([name, value]) => value !== from[name as keyof Settings]),
  );

function keepSettings() {
  // Another tab may have changed the others.
  const all = { ...recall<object>('settings'), ...differing(settings, lastKept) };
  lastKept = { ...settings };
  // Only what was changed is kept, so that the rest still follows the device.
  remember('settings', differing(all, DEFAULTS));
}

/** Keeps the settings and hands them to the style sheets. Run it as an effect. */
export function applySettings() {
  keepSettings();

  indices.local = settings.localIndices;
  const { theme, largeCards, fourColour, reducedMotion } = settings;
  const dark = theme === 'auto' ? prefersDark.current : theme === 'dark';
  Object.assign(document.documentElement.dataset, {
    theme: dark ? 'dark' : 'light',
    largeCards,
    fourColour,
    reducedMotion,
  });
}
