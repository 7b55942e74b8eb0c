/** The device's matches, in IndexedDB, which every tab shares. */

import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { once } from '../../api/client';
import { toast } from '../../ui/toast.svelte';
import type { Position, SavedMatch } from '../engine/protocol';
import { isSound, placeholder, type Summary, summaryOf } from './summary';

interface Stores extends DBSchema {
  matches: { key: string; value: SavedMatch };
  summaries: { key: string; value: Summary };
}

const BOTH = ['matches', 'summaries'] as const;
const NOT_SAVING =
  'This browser’s storage is full or blocked. You can play on, but closing the page loses the match.';

const database = once(async () =>
  openDB<Stores>('knockwood', 1, {
    upgrade(created) {
      for (const name of BOTH) created.createObjectStore(name);
    },
  }),
);

/** What storage would not take. It lasts as long as the page. */
const unsaved = new Map<string, { saved: SavedMatch; summary: Summary }>();

const otherTabs = new BroadcastChannel('knockwood.saves');

/** Calls back when another tab changes a match. Returns a function that stops listening. */
export function onSavedElsewhere(changed: (id: string) => void) {
  const listener = ({ data }: MessageEvent<string>) => changed(data);
  otherTabs.addEventListener('message', listener);
  return () => otherTabs.removeEventListener('message', listener);
}

export async function savedMatch(id: string): Promise<SavedMatch | undefined> {
  return unsaved.get(id)?.saved ?? ifStorable((open) => open.get('matches', id));
}

/** Newest first. */
export async function summaries(): Promise<Summary[]> {
  const found = new Map<string, Summary>();
  await ifStorable(async (open) => {
    const transaction = open.transaction(BOTH);
    const [ids, stored] = await Promise.all([
      transaction.objectStore('matches').getAllKeys(),
      transaction.objectStore('summaries').getAll(),
    ]);
    const sound = new Map(stored.filter(isSound).map((summary) => [summary.id, summary]));
    for (const id of ids) found.set(id, sound.get(id) ?? placeholder(id));
  });
  for (const [id, { summary }] of unsaved) found.set(id, summary);
  return [...found.values()].sort((a, b) => b.at - a.at);
}

/** Saves the position that followed `before`. False means that another tab moved first. */
export async function save(position: Position, before?: SavedMatch): Promise<boolean> {
  const { saved } = position;
  const summary = summaryOf(position);
  const { id } = summary;
  try {
    const transaction = (await database()).transaction(BOTH, 'readwrite');
    // A failure shows at the request too, and is handled there.
    transaction.done.catch(() => {});
    const stored = await transaction.objectStore('matches').get(id);
    if (before && stored && stored.commands.length > before.commands.length) {
      unsaved.delete(id);
      return false;
    }
    await transaction.objectStore('matches').put(saved, id);
    await transaction.objectStore('summaries').put(summary, id);
    await transaction.done;
    unsaved.delete(id);
    otherTabs.postMessage(id);
  } catch {
    if (!unsaved.has(id)) toast(NOT_SAVING);
    unsaved.set(id, { saved, summary });
  }
  return true;
}

export async function amend(summary: Summary) {
  const held = unsaved.get(summary.id);
  if (held) held.summary = summary;
  await ifStorable((open) => open.put('summaries', summary, summary.id));
}

export async function discard(id: string) {
  unsaved.delete(id);
  await ifStorable(async (open) => {
    for (const name of BOTH) await open.delete(name, id);
  });
}

/** Storage that is blocked reads as empty. */
function ifStorable<T>(use: (open: IDBPDatabase<Stores>) => Promise<T>) {
  return database()
    .then(use)
    .catch(() => undefined);
}
