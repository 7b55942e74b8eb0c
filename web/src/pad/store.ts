/** The sheets in this browser. Each change is one transaction, and other tabs hear of it. */

import type { DBSchema } from 'idb';
import { on } from 'svelte/events';
import { SvelteMap } from 'svelte/reactivity';
import { database } from '../browser/database';
import { FORMAT, type Sheet } from './sheets';

interface Stores extends DBSchema {
  sheets: { key: string; value: Sheet };
}

const { using, ifStorable } = database<Stores>('knockwood-pad', (empty) =>
  empty.createObjectStore('sheets', { keyPath: 'id' }),
);

/** Where storage is blocked or full, a sheet lasts as long as the page. */
const unsaved = new SvelteMap<string, Sheet>();
const otherTabs = new BroadcastChannel('knockwood.pad');

export const isUnsaved = (id: string) => unsaved.has(id);

export const onChangeElsewhere = (read: () => void) => on(otherTabs, 'message', read);

export async function readSheet(id: string) {
  const stored = await ifStorable((open) => open.get('sheets', id));
  return unsaved.get(id) ?? (stored?.format === FORMAT ? stored : undefined);
}

/** Newest first. One in a later release's format is left alone. */
export async function allSheets() {
  const stored = await using((open) => open.getAll('sheets')).catch(() => []);
  const known = stored.filter(({ format, id }) => format === FORMAT && !unsaved.has(id));
  return [...known, ...unsaved.values()].sort((one, other) => other.startedAt - one.startedAt);
}

export async function addSheet(sheet: Sheet) {
  unsaved.set(sheet.id, sheet);
  await changeSheet(sheet, () => ({}));
}

/** `change` gets the sheet as it is stored now. A sheet that was deleted stays so. */
export async function changeSheet(known: Sheet, change: (sheet: Sheet) => Partial<Sheet>) {
  let latest = known;
  try {
    await using(async (open) => {
      const { store, done } = open.transaction('sheets', 'readwrite', { durability: 'strict' });
      const write = async () => {
        const stored = await store.get(known.id);
        const sheet = unsaved.get(known.id) ?? stored;
        if (!sheet) return;
        latest = sheet;
        await store.put({ ...sheet, ...change(sheet) });
      };
      await Promise.all([write(), done]);
    });
    unsaved.delete(known.id);
    otherTabs.postMessage(null);
  } catch {
    const sheet = unsaved.get(known.id) ?? latest;
    unsaved.set(known.id, { ...sheet, ...change(sheet) });
  }
}

export async function deleteSheet(id: string) {
  const onlyHere = unsaved.delete(id);
  await using((open) => open.delete('sheets', id)).catch((error) => {
    if (!onlyHere) throw error;
  });
  otherTabs.postMessage(null);
}
