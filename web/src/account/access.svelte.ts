/** Becoming, and ceasing to be, a particular player. */

import { answer, api } from '../api/client';
import { openSession, session } from '../api/session.svelte';
import type { Schemas } from '../api/types';

export const access = $state({
  /** As typed. It follows the player between signing up, signing in and recovering. */
  name: '',
  /** The server gives it only once, so it is held until the player says it is saved. */
  recoveryCode: '',
});

function admit({ player, recovery_code }: Schemas['NewAccess']) {
  session.me = player;
  access.recoveryCode = recovery_code;
}

async function becomeGuest() {
  Object.assign(access, { name: '', recoveryCode: '' });
  session.me = await answer(api.POST('/api/v1/session'));
}

export async function signUp(password: string) {
  admit(await answer(api.POST('/api/v1/account', { body: { name: access.name, password } })));
}

export async function signIn(password: string) {
  // Otherwise a guest's cookie could arrive late and replace the account's.
  await openSession();
  const body = { name: access.name, password };
  session.me = await answer(api.POST('/api/v1/session/sign-in', { body }));
}

export async function recover(recovery_code: string, new_password: string) {
  await openSession();
  const body = { name: access.name, recovery_code, new_password };
  admit(await answer(api.POST('/api/v1/account/recovery', { body })));
}

export async function signOut(everywhere: boolean) {
  await answer(api.DELETE('/api/v1/session', { params: { query: { everywhere } } }));
  await becomeGuest();
}

export async function deleteAccount(password: string) {
  await answer(api.POST('/api/v1/account/deletion', { body: { password } }));
  await becomeGuest();
}
