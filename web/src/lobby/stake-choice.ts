import { go } from '../browser/router.svelte';

let chosenFee: number | null = null;

/** The fee goes by memory and not by the address, so that no link can spend a player's coins. */
export function searchAtStake(fee: number, { replace = false } = {}) {
  chosenFee = fee;
  go('/stakes/search', { replace });
}

/** One choice pays for one search: coming back by the Forward button finds none. */
export function takeChosenFee() {
  const fee = chosenFee;
  chosenFee = null;
  return fee;
}
