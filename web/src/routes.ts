import Home from './home/Home.svelte';
import type { Routes } from './router.svelte';

export const routes: Routes = {
  '/': async () => ({ default: Home }),
  '/match/:id': () => import('./match/MatchScreen.svelte'),
};
