import type { Routes } from '../browser/router.svelte';

export const routes: Routes = {
  '/bots': () => import('./BotsScreen.svelte'),
  '/my-bots': () => import('./OwnBotsScreen.svelte'),
};
