import type { Routes } from '../browser/router.svelte';

export const routes: Routes = {
  '/analysis': () => import('./AnalysisScreen.svelte'),
  '/analysis/:text': () => import('./AnalysisScreen.svelte'),
  '/play-on/:text': () => import('./PlayOnScreen.svelte'),
};
