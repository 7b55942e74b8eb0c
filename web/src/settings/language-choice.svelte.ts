/** The chosen language is kept on the device, and with the account for the player's other ones. */

import { untrack } from 'svelte';
import { answer, api } from '../api/client';
import { reachable } from '../api/reachability.svelte';
import { session } from '../api/session.svelte';
import { queue } from '../browser/queue';
import { forget, recall, remember } from '../browser/storage';
import { useLanguage } from '../language/language.svelte';
import { settings } from './settings.svelte';

/** Set from a choice until the server has it, so that the account's older one cannot undo it. */
const UNSENT = 'language-unsent';

let choices = 0;
const inTurn = queue();

export async function chooseLanguage(choice: string) {
  const turn = ++choices;
  await useLanguage(choice);
  if (turn !== choices) return;
  settings.language = choice;
  remember(UNSENT, true);
  agree();
}

/** Call this as the app's root component starts. */
export function followAccountLanguage() {
  const player = $derived(reachable.server && session.me?.id);
  $effect(() => {
    if (player) untrack(agree);
  });
}

// One at a time, or an older choice could arrive last. After a failure, the next visit tries again.
function agree() {
  if (session.me) inTurn(exchange).catch(() => {});
}

async function exchange() {
  if (recall(UNSENT)) return send();
  const turn = choices;
  const { language } = await answer(api.GET('/api/v1/account/language'));
  if (turn !== choices || (language ?? 'auto') === settings.language) return;
  if (language === null) return send();
  await useLanguage(language);
  if (turn === choices) settings.language = language;
}

async function send() {
  const { language } = settings;
  await answer(api.PUT('/api/v1/account/language', { body: { language } }));
  if (language === settings.language) forget(UNSENT);
}
