/** The reader's language, kept where the service worker can see it. It has no localStorage. */

const STORE = 'knockwood-reader';
const ENTRY = 'language';

interface ReaderLanguage {
  tag: string;
  locale: string;
}

export async function keepLanguage(language: ReaderLanguage) {
  await (await caches.open(STORE)).put(ENTRY, new Response(JSON.stringify(language)));
}

export async function keptLanguage(): Promise<ReaderLanguage | undefined> {
  return (await caches.match(ENTRY, { cacheName: STORE }))?.json();
}
