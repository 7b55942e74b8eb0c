/** What this browser saw of a match's shuffle and cards, kept so that it can check them later. */

import type { Update } from '../api/types';
import { forget, recall, remember } from '../browser/storage';
import { type Sightings, sightingsIn } from './sightings';

export interface Witnessed {
  match: string;
  /** As first seen, before this seat pledged anything. */
  commitment: string;
  seat: number;
  contribution: string;
  /** As it stood when this seat revealed its bytes. A bot pledges nothing. */
  otherPledge: string | null;
}

const MATCHES_KEPT = 100;

// Where storage is blocked, both still work until the page is closed.
let latest: Witnessed | undefined;
let latestSeen: [match: string, Sightings] | undefined;

const kept = () => recall<Witnessed[]>('shuffles') ?? [];

export const witnessed = (match: string) =>
  [latest, ...kept()].find((record) => record?.match === match);

export function keepWitness(record: Witnessed) {
  latest = record;
  const all = [record, ...kept().filter(({ match }) => match !== record.match)];
  for (const { match } of all.splice(MATCHES_KEPT)) forget(`seen.${match}`);
  remember('shuffles', all);
}

export const cardsSeen = (match: string): Sightings =>
  recall<Sightings>(`seen.${match}`) ?? (latestSeen?.[0] === match ? latestSeen[1] : {});

export function keepCardsSeen(update: Update) {
  if (!witnessed(update.match)) return;
  latestSeen = [update.match, sightingsIn(update, cardsSeen(update.match))];
  remember(`seen.${update.match}`, latestSeen[1]);
}
