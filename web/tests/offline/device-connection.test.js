import { expect, test, vi } from 'vitest';
import released from '../../../tests/releases/1/saved_match.json';
import { listenTo, until } from '../support/browser';
import { positions } from '../support/matches';
import { ID, openTab, storeAsReleased } from '../support/saves';
import { serve } from '../support/server';

// In the worker's place: the engine's own answers, for the moves of the release's saved match.
vi.mock('../../src/offline/engine/engine.svelte', () => ({
  ask: async ({ type, saved }) => positions[saved.commands.length + (type === 'open' ? 0 : 1)],
}));

/** The player is to discard, and the bot then takes two commands over its turn. */
const DISCARDING = 7;

async function sitDown() {
  const tab = await openTab();
  const { DeviceConnection } = await import('../../src/offline/device-connection');
  const connection = new DeviceConnection(ID);
  const { messages, statuses } = listenTo(connection);
  const shown = () => messages.filter(({ type }) => type === 'update').map(({ seq }) => seq);
  await until(() => shown().length || statuses.includes('closed'));
  const play = (seq) =>
    connection.send({ type: 'command', id: `${seq}`, seq, command: released.commands[seq][1] });
  return { ...tab, connection, messages, statuses, shown, play };
}

const saveAt = (seq) => storeAsReleased({ matches: positions[seq].saved });

test('a move is saved before it is shown, and the bot answers it', async () => {
  await saveAt(DISCARDING);
  const tab = await sitDown();
  const savedWhenShown = [];
  tab.connection.listen({
    message: ({ type }) => type === 'update' && savedWhenShown.push(tab.savedMatch(ID)),
  });
  tab.play(DISCARDING);
  await until(() => tab.shown().length === 4);
  expect(tab.shown()).toEqual([7, 8, 9, 10]);
  expect(await Promise.all(savedWhenShown)).toEqual(positions.slice(7, 11).map((at) => at.saved));
});

test('a bot that was cut off in its turn finishes it', async () => {
  await saveAt(9);
  const tab = await sitDown();
  await until(() => tab.shown().includes(10));
  expect(await tab.savedMatch(ID)).toEqual(positions[10].saved);
});

test('a second tab follows the first, and the bot still moves only once', async () => {
  await saveAt(DISCARDING);
  const tabs = [await sitDown(), await sitDown()];
  tabs[0].play(DISCARDING);
  await until(() => tabs.every((tab) => tab.shown().includes(10)));
  for (const tab of tabs) expect(tab.shown()).toEqual([...new Set(tab.shown())]);
  expect(await tabs[1].savedMatch(ID)).toEqual(positions[10].saved);
});

test('opening a match writes its lost summary again', async () => {
  await saveAt(DISCARDING);
  const tab = await sitDown();
  expect(await tab.summaries()).toMatchObject([{ opponent: { name: 'Rabbit' }, target: 25 }]);
});

test('the last move sends the match to the server', async () => {
  const received = [];
  serve({ 'POST /me/matches/offline': async (request) => received.push(await request.json()) });
  const last = released.commands.length - 1;
  await saveAt(last);
  (await sitDown()).play(last);
  await until(() => received.length);
  expect(received).toEqual([released]);
});

test('a match that is not on this device says so, and closes', async () => {
  const { messages, statuses } = await sitDown();
  expect(messages).toMatchObject([{ type: 'refused', code: 'saved.missing' }]);
  expect(statuses).toEqual(['connecting', 'closed']);
});
