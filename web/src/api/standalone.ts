import type { Catalogue } from './types';

/** `knockwood export-site` writes the catalogue into the page. Such a site has no server. */
export const standaloneCatalogue: Catalogue | null = JSON.parse(
  document.getElementById('standalone-catalogue')?.textContent ?? 'null',
);

export const standalone = standaloneCatalogue !== null;
