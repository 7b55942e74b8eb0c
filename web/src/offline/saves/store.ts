/** The device's matches, in IndexedDB, which every tab shares. */

import type { DBSchema } from 'idb';
import { database } from '../../browser/database';
import { t } from '../../language/words';
import { toast } from '../../ui/toast.svelte';
import type { Position, SavedMatch } from '../engine/protocol';
import { recordChanged } from './changes';
import { isSound, placeholder, type Summary, summaryOf } from './summary';

interface Stores extends DBSchema {
  matches: { key: string; value: SavedMatch };
  summaries: { key: string; value: Summary };
}

const BOTH = ['matches', 'summaries'] as const;

const { ifStorable } = database<Stores>('knockwood', (empty) => {
  for (const name of BOTH) empty.createObjectStore(name);
});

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
  const outcome = await ifStorable(async (open) => {
    const transaction = open.transaction(BOTH, 'readwrite');
    const stored = await transaction.objectStore('matches').get(id);
    if (before && stored && stored.commands.length > before.commands.length) return 'overtaken';
    await Promise.all([
      transaction.objectStore('matches').put(saved, id),
      transaction.objectStore('summaries').put(summary, id),
      transaction.done,
    ]);
    otherTabs.postMessage(id);
    return 'saved';
  });
  if (outcome) {
    unsaved.delete(id);
  } else {
    if (!unsaved.has(id)) toast(t('offline.not_saving'));
    unsaved.set(id, { saved, summary });
  }
  return outcome !== 'overtaken';
}

export async function amend(summary: Summary) {
  const held = unsaved.get(summary.id);
  if (held) held.summary = summary;
  await ifStorable((open) => open.put('summaries', summary, summary.id));
  recordChanged();
}

export async function discard(id: string) {
  unsaved.delete(id);
  await ifStorable(async (open) => {
    for (const name of BOTH) await open.delete(name, id);
  });
}
