import type { Routes } from '../browser/router.svelte';

export const routes: Routes = {
  '/puzzles': () => import('./PuzzlesScreen.svelte'),
  '/puzzles/daily': () => import('./DailyScreen.svelte'),
  '/puzzles/mistakes': () => import('./MistakesScreen.svelte'),
  '/puzzles/mistakes/next': () => import('./DueMistakeScreen.svelte'),
  '/puzzles/mistakes/:source/:id': () => import('./MatchMistakesScreen.svelte'),
  '/puzzles/:theme': () => import('./ThemeScreen.svelte'),
  '/puzzles/:theme/:id': () => import('./ThemeScreen.svelte'),
};
