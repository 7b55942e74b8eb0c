import type { Routes } from '../browser/router.svelte';

export const routes: Routes = {};
