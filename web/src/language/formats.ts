/** Numbers, dates and lists, as the reader writes them. */

import { language } from './language.svelte';
import type { Phrase } from './words';

/** Always one decimal. */
export const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export const numberOf = (value: number, options?: Intl.NumberFormatOptions) =>
  value.toLocaleString(language.locale, options);

/** Such as "+12", "−3" and "0". */
export const signed = (value: number, options?: Intl.NumberFormatOptions) =>
  numberOf(value, { signDisplay: 'exceptZero', ...options }).replace('-', '−');

/** `share` is from 0 to 1. */
export const percentOf = (share: number) => numberOf(share, { style: 'percent' });

/** Such as "3 Mar", with the year only when it is not this one. */
export function dayOf(at: number) {
  const date = new Date(at);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(language.locale, { day: 'numeric', month: 'short', year });
}

export const timeOf = (at: number) =>
  new Date(at).toLocaleTimeString(language.locale, { timeStyle: 'short' });

/**
 * "in 3 days", or for a negative number "5 minutes ago". Hours and days are rounded down, so that
 * nobody comes late, but a week that has just begun is still seven days.
 */
export function fromNow(seconds: number) {
  const minutes = Math.round(Math.abs(seconds) / 60);
  const hours = Math.floor(minutes / 60);
  const say = (count: number, unit: Intl.RelativeTimeFormatUnit) =>
    new Intl.RelativeTimeFormat(language.locale).format(Math.sign(seconds) * count, unit);
  if (hours >= 48) return say(Math.floor((hours + 1) / 24), 'day');
  return hours >= 2 ? say(hours, 'hour') : say(minutes, 'minute');
}

/** Such as "1:05". */
export const minutesAndSeconds = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

const LISTS = {
  and: { type: 'conjunction' },
  or: { type: 'disjunction' },
  commas: { type: 'unit', style: 'short' },
} as const;

export const listOf = (items: string[], joined: keyof typeof LISTS = 'and') =>
  new Intl.ListFormat(language.locale, LISTS[joined]).format(items);

/** A list of cards, to pass to a message as one parameter. */
export const listOfCards = (cards: string[], joined: keyof typeof LISTS = 'and'): Phrase =>
  new Intl.ListFormat(language.locale, LISTS[joined])
    .formatToParts(cards)
    .map(({ type, value }) => (type === 'element' ? { card: value } : value));
