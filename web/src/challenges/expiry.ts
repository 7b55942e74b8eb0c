import { ticking } from '../browser/ticking';
import { fromNow } from '../language/formats';
import type { Dated } from './challenges.svelte';

const now = ticking(10_000);

/** Such as "in 9 minutes". It counts no seconds, which would need watching. */
export const timeLeft = ({ expiresAt }: Dated) => fromNow(Math.max(60, (expiresAt - now()) / 1000));
