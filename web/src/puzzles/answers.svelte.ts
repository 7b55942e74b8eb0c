/** The player's answers: kept on the device at once, and sent to the server when it is there. */

import { on } from 'svelte/events';
import { answer, api } from '../api/client';
import { pause } from '../api/polling';
import { reachable } from '../api/reachability.svelte';
import { currentPlayer, onPlayerLeft, playerId, session } from '../api/session.svelte';
import { queue } from '../browser/queue';
import { forget, recall, remember } from '../browser/storage';
import { type Answer, earliestOfEach } from './standing';

interface Book {
  /** What the server is known to hold for `owner`. */
  stored: { owner: string; answers: Answer[] } | null;
  /** With no owner, an answer was given before the device had a player. */
  unsent: { owner: string | null; answer: Answer }[];
}

const KEY = 'puzzle-answers';
const SENT_AT_ONCE = 100;
const FRESH_MS = 5 * 60_000;
const PATIENCE_MS = 1500;

let book = $state.raw(recall<Book>(KEY) ?? { stored: null, unsent: [] });
const inTurn = queue();
let fetched: { owner: string; at: number } | undefined;

const keyOf = ({ puzzle, day }: Pick<Answer, 'puzzle' | 'day'>) => `${puzzle} ${day}`;
const storedFor = (id: string | null) => (book.stored?.owner === id ? book.stored.answers : []);
const unsentBy = (id: string | null) => book.unsent.filter(({ owner }) => (owner ?? id) === id);

/** Reads afresh first, since another tab may have written. */
function change(changes: () => Partial<Book>) {
  book = recall(KEY) ?? book;
  book = { ...book, ...changes() };
  remember(KEY, book);
}

/** Oldest first. */
export function answers() {
  const id = playerId();
  return earliestOfEach([...storedFor(id), ...unsentBy(id).map((each) => each.answer)], keyOf);
}

export const answerTo = (puzzle: string, day: number) =>
  answers().find((each) => each.puzzle === puzzle && each.day === day);

export function addAnswer(given: Answer) {
  change(() => ({ unsent: [...book.unsent, { owner: playerId(), answer: given }] }));
  if (reachable.server) void sendAnswers();
}

/** Whatever cannot be sent now waits for the next call. */
export const sendAnswers = () => forPlayer(send);

/** Brings in what was answered on other devices, but does not wait long for it. */
export async function syncAnswers() {
  if (!reachable.server) return;
  void sendAnswers();
  await Promise.race([forPlayer(fetchStored), pause(PATIENCE_MS)]);
}

const forPlayer = (step: (owner: string) => Promise<void>) =>
  inTurn(async () => step((await currentPlayer()).id)).catch(() => {});

async function send(owner: string) {
  const sent = unsentBy(owner)
    .slice(0, SENT_AT_ONCE)
    .map((each) => each.answer);
  if (!sent.length) return;
  await answer(api.POST('/api/v1/me/puzzle-answers', { body: { player: owner, answers: sent } }));
  if (playerId() !== owner) return;
  const keys = new Set(sent.map(keyOf));
  change(() => ({
    stored: { owner, answers: [...storedFor(owner), ...sent] },
    unsent: book.unsent.filter(
      (each) => (each.owner ?? owner) !== owner || !keys.has(keyOf(each.answer)),
    ),
  }));
  await send(owner);
}

async function fetchStored(owner: string) {
  if (fetched?.owner === owner && Date.now() - fetched.at < FRESH_MS) return;
  const found = await answer(api.GET('/api/v1/me/puzzle-answers'));
  if (playerId() !== owner) return;
  change(() => ({ stored: { owner, answers: found } }));
  fetched = { owner, at: Date.now() };
}

// A guest's unsent answers follow them into an account, or else go with them. An account's wait.
onPlayerLeft((former) => {
  const account = session.me && !session.me.guest ? session.me.id : null;
  fetched = undefined;
  forget('mistakes');
  change(() => ({
    stored: book.stored?.owner === former.id ? null : book.stored,
    unsent: book.unsent.flatMap((each) => {
      if (each.owner !== former.id || !former.guest) return [each];
      return account ? [{ ...each, owner: account }] : [];
    }),
  }));
});

on(window, 'storage', ({ key }) => {
  if (key === `knockwood.${KEY}`) book = recall(KEY) ?? book;
});
