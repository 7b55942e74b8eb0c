import { test } from 'vitest';
import { pass, until } from '../support/browser';
import { serve, serveSockets } from '../support/server';

test('an onlooker learns of the next match from a server that answers slowly', async () => {
  const routes = serve({ 'GET /rooms/CFHJKL': () => ({ seat: null, match: 'first' }) });
  serveSockets();
  const { WatchedRoom } = await import('../../src/rooms/room.svelte');
  const watched = new WatchedRoom('CFHJKL');
  await until(() => watched.room);

  routes['GET /rooms/CFHJKL'] = () =>
    new Promise((resolve) => setTimeout(resolve, 2_500, { seat: null, match: 'second' }));
  await pass(5_000);
  await until(() => watched.room.match === 'second');
  watched.stop();
});
