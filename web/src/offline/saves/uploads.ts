/** Sends finished matches to the server, which stores each once however often it is sent. */

import { ApiError, answer, api } from '../../api/client';
import { currentPlayer } from '../../api/session.svelte';
import { queue } from '../../browser/queue';
import { t } from '../../language/words';
import { toast } from '../../ui/toast.svelte';
import { refreshRecord } from './record';
import { amend, discard, savedMatch, summaries } from './store';
import { isFinished, type Summary } from './summary';

// Long enough that a tab left at the final score can still be reloaded.
const KEPT_MS = 24 * 3600 * 1000;
const FINAL_REFUSAL = /^(saved\.(damaged|unfinished|too_long)|request\.invalid|http\.413)$/;

const inTurn = queue();

/** Whatever cannot be sent now waits for the next call. */
export const uploadFinished = () => inTurn(uploadAll).catch(() => {});

/** Uploads go first, or a match whose answer was lost would count both here and there. */
export const updateRecord = () =>
  inTurn(async () => {
    await uploadAll();
    await refreshRecord(await currentPlayer());
  }).catch(() => {});

async function uploadAll() {
  for (const summary of (await summaries()).reverse()) {
    if (summary.uploaded || summary.ending === 'aborted') {
      if (Date.now() - summary.at > KEPT_MS) await discard(summary.id);
    } else if (isFinished(summary) && !summary.refusal) {
      await upload(summary);
    }
  }
}

async function upload(summary: Summary) {
  const me = await currentPlayer();
  const body = (await savedMatch(summary.id)) ?? {};
  try {
    await answer(api.POST('/api/v1/me/matches/offline', { body }));
    await amend({ ...summary, uploaded: true });
    await refreshRecord(me);
  } catch (error) {
    if (!(error instanceof ApiError && FINAL_REFUSAL.test(error.code))) throw error;
    await amend({ ...summary, refusal: error.message });
    toast(t('offline.not_uploaded', { name: summary.opponent.name, reason: error.message }));
  }
}
