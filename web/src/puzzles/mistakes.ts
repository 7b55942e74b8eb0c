/** The player's own mistakes, kept on the device so that they can be tried with no connection. */

import { ApiError, answer, api } from '../api/client';
import { playerId } from '../api/session.svelte';
import { recall, remember } from '../browser/storage';
import { summaries } from '../offline/saves/store';
import { isFinished } from '../offline/saves/summary';
import { uploadFinished } from '../offline/saves/uploads';
import { serverOrDevice } from '../review/analyst';
import { findMatch } from '../review/sources';
import { type Mistake, mistakesIn } from './questions';

interface Kept {
  /** As the server last listed them. */
  listed: Mistake[];
  /** Those of single matches, newest first. */
  found: { match: string; mistakes: Mistake[] }[];
}

const MATCHES_KEPT = 50;
/** A phone takes some seconds over each. */
const MATCHES_REVIEWED_HERE = 10;

const kept = () => recall<Kept>('mistakes') ?? { listed: [], found: [] };

/** Each once, though both the server and the device may have found it. */
export function ownMistakes() {
  const { listed, found } = kept();
  const all = [...found.flatMap(({ mistakes }) => mistakes), ...listed];
  return [...new Map(all.map((mistake) => [mistake.id, mistake])).values()];
}

export function keepMistakes(source: string, id: string, mistakes: Mistake[]) {
  const match = `${source} ${id}`;
  const others = kept().found.filter((each) => each.match !== match);
  const found = [{ match, mistakes }, ...others].slice(0, MATCHES_KEPT);
  remember('mistakes', { ...kept(), found });
}

/** Looks for more, and gives the number of matches that are still to be reviewed. */
export const findMistakes = () => serverOrDevice(askServer, reviewOneHere);

async function askServer() {
  await uploadFinished();
  const asker = playerId();
  const { mistakes, waiting } = await answer(api.GET('/api/v1/me/mistakes'));
  // They may have signed out meanwhile, and these are not for the next player.
  if (playerId() === asker) remember('mistakes', { ...kept(), listed: mistakes });
  return waiting;
}

async function reviewOneHere() {
  const done = new Set(kept().found.map(({ match }) => match));
  const [next, ...rest] = (await summaries())
    .filter((summary) => isFinished(summary) && summary.hands > 0)
    .slice(0, MATCHES_REVIEWED_HERE)
    .filter(({ id }) => !done.has(`practice ${id}`));
  if (!next) return 0;
  try {
    const { outline, seat } = await findMatch('practice', next.id);
    keepMistakes('practice', next.id, await mistakesIn(outline.record, seat));
  } catch (error) {
    // A match that is damaged or too long must not stand in the way of the others.
    if (!(error instanceof ApiError && /^(saved|review)\./.test(error.code))) throw error;
    keepMistakes('practice', next.id, []);
  }
  return rest.length;
}
