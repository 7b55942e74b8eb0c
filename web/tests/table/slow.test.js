import { expect, test, vi } from 'vitest';
import { newPage } from '../support/browser';
import { slow } from '../support/matches';

const { updates } = slow;
const DEALT = updates.find((update) => update.missed_showdown);
const HOUR = 3_600_000;

async function sitDown() {
  const { Sitting } = await import('../../src/table/sitting.svelte');
  let listener;
  const send = vi.fn();
  const sitting = new Sitting({ listen: (given) => (listener = given), send });
  sitting.listen();
  listener.status('open');
  listener.message({ type: 'seating', players: slow.outline.players, pace: '3d' });
  async function receive(update) {
    listener.message(update);
    await vi.runAllTimersAsync();
  }
  return { sitting, send, receive };
}

test('a hand that ended while the player was away is shown first, and only once', async () => {
  const { sitting, send, receive } = await sitDown();
  await receive({ ...DEALT, events: [] });
  expect(sitting.pacer.shown.showdown).toBe(DEALT.missed_showdown);

  sitting.moveOn();
  await vi.runAllTimersAsync();
  expect(sitting.pacer.shown.hand).toBe(DEALT.hand);
  expect(send).not.toHaveBeenCalled();

  await newPage();
  const later = await sitDown();
  await later.receive({ ...DEALT, events: [] });
  expect(later.sitting.pacer.shown.hand).toBe(DEALT.hand);
});

test('the opponent’s deal does not sweep away a showdown that is being read', async () => {
  const { sitting, receive } = await sitDown();
  await receive({ ...updates[DEALT.seq - 1], events: [] });
  for (const update of updates.slice(DEALT.seq, DEALT.seq + 2)) await receive(update);
  expect(sitting.pacer.shown.showdown).toEqual(updates[DEALT.seq - 1].showdown);
  sitting.moveOn();
  await vi.runAllTimersAsync();
  expect(sitting.pacer.shown.hand).toBe(updates[DEALT.seq + 1].hand);
});

test('a move from another device leaves the missed hand behind', async () => {
  const { sitting, receive } = await sitDown();
  const moved = updates.slice(DEALT.seq).find((update) => !update.missed_hand);
  for (const update of [DEALT, moved]) await receive(update);
  expect(sitting.pacer.shown.hand).toBe(moved.hand);
});

test.each([
  [72 * HOUR - 500, '3 days left'],
  [70 * HOUR, '2 days left'],
  [48 * HOUR - 500, '2 days left'],
  [47.5 * HOUR, '47 hours left'],
  [24 * HOUR - 500, '24 hours left'],
  [1.9 * HOUR, '1 hour left'],
  [20_000, '1 minute left'],
  [0, 'Time is up'],
])('%i milliseconds are “%s”', async (left, words) => {
  const { timeLeft } = await import('../../src/table/slow/deadline');
  expect(timeLeft(left)).toBe(words);
});
