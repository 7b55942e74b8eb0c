import { expect, test } from 'vitest';
import { newPage } from '../support/browser';

async function inNewTab(open) {
  await newPage();
  return open();
}

test('a setting that one tab changed outlasts a change in another', async () => {
  const open = () => import('../../src/settings/settings.svelte');
  const [first, second] = [await inNewTab(open), await inNewTab(open)];
  first.settings.sound = false;
  first.applySettings();
  second.settings.sort = 'rank';
  second.applySettings();
  expect((await inNewTab(open)).settings).toMatchObject({ sound: false, sort: 'rank' });
});

test('a player who was muted in one tab stays so when another tab mutes someone', async () => {
  const open = async () =>
    new (await import('../../src/browser/recent-list.svelte')).RecentList('muted');
  const [first, second] = [await inNewTab(open), await inNewTab(open)];
  first.set('bob');
  second.set('cat');
  second.set('dan');
  second.set('dan', false);
  const later = await inNewTab(open);
  expect(['bob', 'cat', 'dan'].filter((id) => later.has(id))).toEqual(['bob', 'cat']);
});

test('hands that were arranged in two tabs both keep their order', async () => {
  const own = { arrangement: { melds: [], unmelded: ['2S', '5H', '9D'] } };
  const holding = (match) =>
    inNewTab(async () => {
      const { Holding } = await import('../../src/table/play/holding.svelte');
      return new Holding(() => ({ match, own, hand: { number: 1, history: [] } }));
    });
  const [first, second] = [await holding('first'), await holding('second')];
  first.move('9D', 0);
  second.move('2S', 2);
  expect((await holding('first')).order).toEqual(['9D', '2S', '5H']);
});
