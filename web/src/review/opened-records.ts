/** The .gin files that were opened in this browser, each under an id that its address carries. */

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type DBSchema, openDB } from 'idb';
import { recall } from '../browser/storage';

interface Stores extends DBSchema {
  records: { key: string; value: { text: string; at: number }; indexes: { at: number } };
}

const KEPT = 50;
const ID_LENGTH = 16;

/** These last as long as the page, even where storage is blocked or full. */
const inThisPage = new Map<string, string>();

/** Gives the record's id, which is the same each time that it is opened. */
export async function keepRecord(text: string) {
  const id = bytesToHex(sha256(utf8ToBytes(text))).slice(0, ID_LENGTH);
  inThisPage.set(id, text);
  await ifStorable(async (database) => {
    await database.put('records', { text, at: Date.now() }, id);
    const oldestFirst = await database.getAllKeysFromIndex('records', 'at');
    for (const old of oldestFirst.slice(0, -KEPT)) await database.delete('records', old);
  });
  return id;
}

export async function keptRecord(id: string) {
  // The first release kept one file, and its addresses have shorter ids.
  if (id.length < ID_LENGTH) return recall<string>('opened-record');
  return inThisPage.get(id) ?? (await ifStorable((database) => database.get('records', id)))?.text;
}

const open = () =>
  openDB<Stores>('knockwood-records', 1, {
    upgrade: (created) => void created.createObjectStore('records').createIndex('at', 'at'),
  });

async function ifStorable<T>(use: (database: Awaited<ReturnType<typeof open>>) => Promise<T>) {
  try {
    const database = await open();
    return await use(database).finally(() => database.close());
  } catch {
    return undefined;
  }
}
