import { beforeEach, expect, test, vi } from 'vitest';
import released from '../../../tests/releases/1/saved_match.json';
import { positions } from '../support/matches';
import { another, FINISHED, ID, openTab } from '../support/saves';
import { refusal, serve, unreachable } from '../support/server';

const UPLOAD = 'POST /me/matches/offline';
const STATISTICS = 'GET /players/ann/statistics';
const DAY = 24 * 3600 * 1000;
const LAST_MOVE = released.commands.at(-1)[2];

let tab;
let routes;
let received;

/** Like the server, this counts a match once however often it comes. */
const stored = () => [...new Set(received.map(({ id }) => id))];

async function store(request) {
  received.push(await request.json());
  return {};
}

beforeEach(async () => {
  vi.setSystemTime(LAST_MOVE);
  received = [];
  routes = serve({
    [UPLOAD]: store,
    [STATISTICS]: () => ({ matches: stored().length }),
    'GET /players/ann/matches': () => stored().map((id) => ({ id })),
  });
  tab = await openTab();
  await tab.save(FINISHED);
});

const matchesCounted = async () => (await tab.practiceRecord()).statistics.matches;

test('a finished match is sent whole and once, and one in play is not', async () => {
  await tab.save(another(positions[5], 'in-play', 0));
  await Promise.all([tab.uploadFinished(), tab.uploadFinished()]);
  await (await openTab()).uploadFinished();
  expect(received).toEqual([released]);
});

test('matches go in the order that they were played', async () => {
  await tab.save(another(FINISHED, 'later', 1000));
  await tab.save(another(FINISHED, 'earlier', -1000));
  await tab.uploadFinished();
  expect(stored()).toEqual(['earlier', ID, 'later']);
});

test.each([
  ['is away', unreachable],
  ['is busy', () => refusal(429, 'request.too_many')],
  ['is behind a proxy’s error page', () => new Response('<h1>Bad gateway</h1>', { status: 502 })],
])('a match waits, however long, while the server %s', async (_, answer) => {
  routes[UPLOAD] = answer;
  vi.setSystemTime(LAST_MOVE + 30 * DAY);
  await tab.uploadFinished();
  expect(await tab.practiceRecord()).toMatchObject({ waiting: 1 });
  routes[UPLOAD] = store;
  await tab.uploadFinished();
  expect(received).toEqual([released]);
  expect(await tab.practiceRecord()).toMatchObject({ waiting: 0 });
});

test('a match whose answer was lost counts once', async () => {
  routes[UPLOAD] = (request) => store(request).then(unreachable);
  await tab.updateRecord();
  expect(stored()).toEqual([ID]);
  expect(await matchesCounted()).toBe(1);
  routes[UPLOAD] = store;
  await tab.updateRecord();
  expect(await matchesCounted()).toBe(1);
  expect(await tab.practiceRecord()).toMatchObject({ history: [{ id: ID }], onDevice: [] });
});

test('a match still counts if the server goes away just after taking it', async () => {
  routes[STATISTICS] = unreachable;
  await tab.uploadFinished();
  expect(await tab.practiceRecord()).toMatchObject({ statistics: { matches: 1 }, waiting: 0 });
});

test('a match that the server refuses is kept, is reported once, and holds up no other', async () => {
  await tab.save(another(FINISHED, 'sound', 1000));
  let refused = 0;
  routes[UPLOAD] = async (request) => {
    if ((await request.clone().json()).id !== ID) return store(request);
    refused += 1;
    return refusal(422, 'saved.damaged', 'It is damaged.');
  };
  await tab.uploadFinished();
  expect(tab.toasted.text).toBe('A match with Rabbit could not join your history. It is damaged.');
  vi.setSystemTime(LAST_MOVE + 30 * DAY);
  await tab.uploadFinished();
  expect([refused, stored()]).toEqual([1, ['sound']]);
  expect(await tab.savedMatch(ID)).toEqual(released);
});

test('the device keeps a match that it has sent for a day', async () => {
  await tab.uploadFinished();
  vi.setSystemTime(LAST_MOVE + DAY);
  await tab.uploadFinished();
  expect(await tab.savedMatch(ID)).toEqual(released);
  vi.setSystemTime(LAST_MOVE + DAY + 1);
  await tab.uploadFinished();
  expect(await tab.savedMatch(ID)).toBeUndefined();
  expect(await matchesCounted()).toBe(1);
});
