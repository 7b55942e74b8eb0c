import { beforeEach, expect, test } from 'vitest';
import { newPage } from '../support/browser';
import { ANN, serve, unreachable } from '../support/server';

const SEND = 'POST /me/puzzle-answers';
const ACCOUNT = { ...ANN, id: 'account', guest: false };
const NEW_GUEST = { ...ANN, id: 'new' };

let routes;
let received;

const given = (puzzle, at = 1) => ({ puzzle, day: 7, at });
const puzzlesIn = (tab) => tab.answers().map(({ puzzle }) => puzzle);

async function store(request) {
  const { player, answers } = await request.json();
  received.push(...answers.map(({ puzzle }) => `${player} ${puzzle}`));
  return new Response(null, { status: 204 });
}

async function openTab() {
  await newPage();
  const { changePlayer, openSession } = await import('../../src/api/session.svelte');
  const tab = await import('../../src/puzzles/answers.svelte');
  await openSession().catch(() => {});
  return { ...tab, become: (player) => changePlayer(async () => player) };
}

/** A tab with one answer that the server has not got. */
async function answeredOffline(player = ANN) {
  routes['POST /session'] = () => player;
  routes[SEND] = unreachable;
  const tab = await openTab();
  tab.addAnswer(given('a'));
  await tab.sendAnswers();
  routes[SEND] = store;
  return tab;
}

beforeEach(() => {
  received = [];
  routes = serve({ [SEND]: store });
});

test('answers given offline in two tabs outlast a reload, and are sent once', async () => {
  routes[SEND] = unreachable;
  const tabs = [await openTab(), await openTab()];
  for (const [index, tab] of tabs.entries()) {
    tab.addAnswer(given('ab'[index], index));
    await tab.sendAnswers();
  }
  routes[SEND] = store;
  const reloaded = await openTab();
  expect(puzzlesIn(reloaded)).toEqual(['a', 'b']);
  await Promise.all([reloaded.sendAnswers(), reloaded.sendAnswers()]);
  await (await openTab()).sendAnswers();
  expect(received).toEqual(['ann a', 'ann b']);
  expect(puzzlesIn(reloaded)).toEqual(['a', 'b']);
});

test('an answer given before there was any player goes to the first one', async () => {
  routes['POST /session'] = unreachable;
  const tab = await openTab();
  tab.addAnswer(given('a'));
  await tab.sendAnswers();
  routes['POST /session'] = () => ANN;
  await tab.sendAnswers();
  expect(received).toEqual(['ann a']);
});

test('a guest’s unsent answer follows them into an account', async () => {
  const tab = await answeredOffline();
  await tab.become(ACCOUNT);
  await tab.sendAnswers();
  expect(received).toEqual(['account a']);
});

test('a deleted guest’s answers go with them', async () => {
  const tab = await answeredOffline();
  await tab.become(NEW_GUEST);
  await tab.sendAnswers();
  expect([received, tab.answers()]).toEqual([[], []]);
  expect(localStorage.getItem('knockwood.puzzle-answers')).not.toContain('ann');
});

test('an account’s unsent answer waits for it, and is not the next player’s', async () => {
  const tab = await answeredOffline(ACCOUNT);
  await tab.become(NEW_GUEST);
  await tab.sendAnswers();
  expect([received, tab.answers()]).toEqual([[], []]);
  await tab.become(ACCOUNT);
  await tab.sendAnswers();
  expect(received).toEqual(['account a']);
});

test('another device’s answers come in beside those that are still to be sent', async () => {
  const tab = await answeredOffline();
  routes[SEND] = unreachable;
  routes['GET /me/puzzle-answers'] = () => [given('elsewhere', 0)];
  await tab.syncAnswers();
  expect(puzzlesIn(tab)).toEqual(['elsewhere', 'a']);
});
