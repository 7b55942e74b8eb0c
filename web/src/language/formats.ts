/** Numbers, dates and lists, as the reader writes them. */

import { language } from './language.svelte';
import type { Phrase } from './words';

const SECONDS_IN = { day: 86_400, hour: 3600, minute: 60, second: 1 };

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

/** "in 3 days", or for a negative number "5 minutes ago". */
export function fromNow(seconds: number) {
  const [unit, count] = largestUnit(seconds);
  return new Intl.RelativeTimeFormat(language.locale).format(count, unit);
}

function largestUnit(seconds: number) {
  const units = Object.keys(SECONDS_IN) as (keyof typeof SECONDS_IN)[];
  const unit = units.find((name) => Math.abs(seconds) >= SECONDS_IN[name]) ?? 'second';
  return [unit, Math.round(seconds / SECONDS_IN[unit])] as const;
}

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
