import { beforeEach, describe, expect, test } from 'vitest';
import released from '../../../tests/releases/1/saved_match.json';
import { pass } from '../support/browser';
import { positions } from '../support/matches';
import { another, FINISHED, fillStorage, ID, openTab, storeAsReleased } from '../support/saves';

let tab;

beforeEach(async () => {
  tab = await openTab();
});

const ids = (matches) => matches.map(({ id }) => id);

test('a match in play is there to resume after a reload', async () => {
  await tab.save(positions[23]);
  const reloaded = await openTab();
  expect(await reloaded.savedMatch(ID)).toEqual(positions[23].saved);
  expect(await reloaded.unfinishedOnDevice()).toMatchObject([
    { id: ID, opponent: { bot: 'beginner' }, scores: positions[23].update.scores, target: 25 },
  ]);
});

test('matches are listed by their last move, and a finished one is not to resume', async () => {
  await tab.save(another(positions[5], 'older', -1000));
  await tab.save(another(positions[5], 'newer', 1000));
  await tab.save(FINISHED);
  expect(ids(await tab.summaries())).toEqual([ID, 'newer', 'older']);
  expect(ids(await tab.unfinishedOnDevice())).toEqual(['newer', 'older']);
});

test('a discarded match is gone, and the others stay', async () => {
  await tab.save(positions[5]);
  await tab.save(another(positions[5], 'kept', 0));
  await tab.discard(ID);
  expect(await tab.savedMatch(ID)).toBeUndefined();
  expect(ids(await tab.summaries())).toEqual(['kept']);
});

test('two tabs that move at once do not both succeed', async () => {
  const other = await openTab();
  const before = positions[5].saved;
  await tab.save(positions[5]);
  const resigned = { ...before, commands: [...before.commands, [0, 'resign', 0]] };
  const saved = await Promise.all([
    tab.save(positions[6], before),
    other.save({ ...positions[6], saved: resigned }, before),
  ]);
  expect(saved).toEqual([true, false]);
  expect(await other.savedMatch(ID)).toEqual(positions[6].saved);
});

describe('with storage full', () => {
  test('play goes on, and the player is warned once', async () => {
    fillStorage();
    expect(await tab.save(positions[5])).toBe(true);
    expect(tab.toasted.text).toMatch('closing the page loses the match');
    await pass(10_000);
    await tab.save(positions[6], positions[5].saved);
    expect(tab.toasted.text).toBe('');
    expect(await tab.savedMatch(ID)).toEqual(positions[6].saved);
    expect(ids(await tab.summaries())).toEqual([ID]);
  });

  test('the whole match is saved by the first move after there is room', async () => {
    await tab.save(positions[4]);
    const full = fillStorage();
    await tab.save(positions[5], positions[4].saved);
    full.mockRestore();
    await tab.save(positions[6], positions[5].saved);
    expect(await tab.savedMatch(ID)).toEqual(positions[6].saved);
    expect(await (await openTab()).savedMatch(ID)).toEqual(positions[6].saved);
  });
});

describe('the first release’s saved match', () => {
  const summary = {
    id: released.id,
    opponent: { name: 'Rabbit', avatar: 'rabbit-face', bot: 'beginner' },
    scores: [63, 5],
    target: 25,
    at: 1766646094000,
    ending: 'target',
    won: true,
    hands: 2,
    gins: 1,
    undercuts: 0,
    hints: 0,
    undos: 0,
  };

  test('opens whole, and counts in the practice record', async () => {
    await storeAsReleased({ matches: released, summaries: summary });
    expect(await tab.savedMatch(ID)).toEqual(released);
    expect(await tab.practiceRecord()).toMatchObject({
      statistics: { matches: 1, wins: 1, hands: 2, gins: 1, points_per_hand: 31.5 },
      history: [summary],
      waiting: 1,
    });
  });

  test('is saved today as it was then', async () => {
    await tab.save(FINISHED);
    expect(await tab.savedMatch(ID)).toEqual(released);
    expect(await tab.summaries()).toMatchObject([summary]);
  });

  test.each([
    ['lost', {}],
    ['damaged', { summaries: { ...summary, scores: null } }],
  ])('can still be opened if its summary is %s', async (_, rows) => {
    await storeAsReleased({ matches: released, ...rows });
    expect(ids(await tab.unfinishedOnDevice())).toEqual([ID]);
  });
});
