/** The .gin files that were opened in this browser, each under an id that its address carries. */

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { DBSchema } from 'idb';
import { database } from '../browser/database';
import { recall } from '../browser/storage';

interface Stores extends DBSchema {
  records: { key: string; value: { text: string; at: number }; indexes: { at: number } };
}

const KEPT = 50;
const ID_LENGTH = 16;

const { ifStorable } = database<Stores>('knockwood-records', (empty) =>
  empty.createObjectStore('records').createIndex('at', 'at'),
);

/** These last as long as the page, even where storage is blocked or full. */
const inThisPage = new Map<string, string>();

/** Gives the record's id, which is the same each time that it is opened. */
export async function keepRecord(text: string) {
  const id = bytesToHex(sha256(utf8ToBytes(text))).slice(0, ID_LENGTH);
  inThisPage.set(id, text);
  await ifStorable(async (open) => {
    await open.put('records', { text, at: Date.now() }, id);
    const oldestFirst = await open.getAllKeysFromIndex('records', 'at');
    for (const old of oldestFirst.slice(0, -KEPT)) await open.delete('records', old);
  });
  return id;
}

export async function keptRecord(id: string) {
  // The first release kept one file, and its addresses have shorter ids.
  if (id.length < ID_LENGTH) return recall<string>('opened-record');
  return inThisPage.get(id) ?? (await ifStorable((open) => open.get('records', id)))?.text;
}
