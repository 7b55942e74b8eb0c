import { expect, test } from 'vitest';
import { cases } from '../../../tests/cases/positions.json';
import { readPosition, textOf, toggle } from '../../src/analysis/position';

const STANDARD = { target: 100, tie_is_undercut: true, next_dealer: 'alternate', oklahoma: false };
const TEN = 'v1.hand-AS2S3S7H7D7C9D4C2HKH';

function tapped(text, ...taps) {
  const position = readPosition(text, STANDARD);
  for (const tap of taps) toggle(position, ...tap.split(' '));
  return textOf(position, STANDARD);
}

test.each(cases)('$text is written back as the engine writes it', ({ text }) => {
  expect(tapped(text)).toBe(text);
  expect(tapped(`${text}.`)).toBe(text);
});

test('what is assumed anyway may be written out', () => {
  expect(tapped(`${TEN}.score-0-0.target-100`)).toBe(TEN);
});

test.each([
  ['v2.hand-AS', 'position.newer'],
  ['hand-AS', 'position.damaged'],
  ['v1.hand-AS2', 'position.damaged'],
  ['v1.hand-ASAS', 'position.damaged'],
  ['v1.stock-many', 'position.damaged'],
  ['v1.score-3', 'position.damaged'],
  ['v1.theirs-5D', 'position.damaged'],
])('%s is refused, and not half read', (text, code) => {
  expect(() => readPosition(text, STANDARD)).toThrow(expect.objectContaining({ code }));
});

test('a tap moves a card from wherever it was, and a second takes it away', () => {
  expect(tapped('v1.hand-AS.discards-5D', 'picked 5D')).toBe('v1.hand-AS.picked-5D');
  expect(tapped('v1.hand-AS2S', 'hand AS')).toBe('v1.hand-2S');
});

test('moving the top discard to a hand of ten is taking it', () => {
  const before = `${TEN}.discards-QC5D`;
  expect(tapped(before, 'hand 5D')).toBe(`${TEN}5D.discards-QC.taken-5D`);
  expect(tapped(before, 'hand 5D', 'discards 5D')).toBe(before);
  expect(tapped(before, 'hand QC')).toBe(`${TEN}QC.discards-5D`);
});
