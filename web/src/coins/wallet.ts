import { answer, api } from '../api/client';
import { openSession } from '../api/session.svelte';
import type { Schemas } from '../api/types';

export type Wallet = Schemas['Wallet'];
export type Entry = Schemas['WalletEntry'];

export const PAGE_SIZE = 20;

export async function loadWallet() {
  await openSession();
  return (await answer(api.GET('/api/v1/me/wallet'))) as Wallet;
}

export async function loadEntries(narrowed: { match?: string; before?: number } = {}) {
  await openSession();
  const query = { ...narrowed, limit: PAGE_SIZE };
  return answer(api.GET('/api/v1/me/wallet/entries', { params: { query } }));
}
