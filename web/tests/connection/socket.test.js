import { beforeEach, describe, expect, test, vi } from 'vitest';
import { listenTo, pass, setHidden, until } from '../support/browser';
import { friendly } from '../support/matches';
import { refusal, serve, serveSockets, unreachable } from '../support/server';

const UPDATE = friendly.updates[10];
const DRAW = { type: 'command', id: 'one', seq: UPDATE.seq, command: 'draw' };
const CHAT = { type: 'chat', id: 'two', kind: 'text', content: 'Good luck!' };
const PING = { type: 'ping' };

let SocketConnection;
let routes;
let sockets;
let connection;
let heard;

beforeEach(async () => {
  // The middle of each wait's spread.
  vi.spyOn(Math, 'random').mockReturnValue(0.5);
  routes = serve();
  sockets = serveSockets();
  ({ SocketConnection } = await import('../../src/connection/socket'));
});

function connect() {
  connection = new SocketConnection('friendly');
  heard = listenTo(connection);
}

async function sitDown() {
  connect();
  await until(() => sockets.length);
  sockets[0].accept(UPDATE);
  return sockets[0];
}

/** Runs the clock on to the next attempt. */
async function nextSocket() {
  const made = sockets.length;
  await vi.advanceTimersToNextTimerAsync();
  expect(sockets).toHaveLength(made + 1);
  return sockets.at(-1);
}

async function reconnect() {
  sockets.at(-1).drop();
  const socket = await nextSocket();
  socket.accept(UPDATE);
  return socket;
}

async function waitAfterDrop() {
  const dropped = Date.now();
  sockets.at(-1).drop();
  return (await nextSocket()).madeAt - dropped;
}

describe('nothing is lost or doubled', () => {
  test('a move made before the socket opens goes once, when it does', async () => {
    connect();
    await until(() => sockets.length);
    connection.send(DRAW);
    sockets[0].accept(UPDATE);
    expect(sockets[0].sent).toEqual([DRAW]);
  });

  test('unanswered moves and chat go again, in order and under the same ids', async () => {
    await sitDown();
    connection.send(DRAW);
    connection.send(CHAT);
    expect((await reconnect()).sent).toEqual([DRAW, CHAT]);
    expect((await reconnect()).sent).toEqual([DRAW, CHAT]);
  });

  test('what is said with no connection goes when there is one', async () => {
    (await sitDown()).drop();
    connection.send(CHAT);
    const next = await nextSocket();
    next.accept(UPDATE);
    expect(sockets.map(({ sent }) => sent)).toEqual([[], [CHAT]]);
  });

  test.each([
    { type: 'accepted', id: DRAW.id, seq: DRAW.seq + 1 },
    { type: 'refused', id: DRAW.id, code: 'move.not_your_turn' },
  ])('a move that was $type does not go again', async (answer) => {
    const socket = await sitDown();
    connection.send(DRAW);
    connection.send(CHAT);
    socket.deliver(answer);
    expect(heard.messages.at(-1)).toEqual(answer);
    expect((await reconnect()).sent).toEqual([CHAT]);
  });

  test.each(['server.unavailable', 'session.missing'])(
    'a move that met %s goes again, and the table hears of no refusal',
    async (code) => {
      const socket = await sitDown();
      connection.send(DRAW);
      socket.deliver({ type: 'refused', id: DRAW.id, code });
      expect(socket.closed).toBe(true);
      await pass(200);
      await until(() => sockets[1]);
      sockets[1].accept(UPDATE);
      expect(sockets[1].sent).toEqual([DRAW]);
      expect(heard.messages).toEqual([UPDATE, UPDATE]);
    },
  );

  test('a listener that comes late gets the position, without its move played again', async () => {
    await sitDown();
    expect(UPDATE.events).not.toEqual([]);
    expect(listenTo(connection)).toEqual({
      statuses: ['open'],
      messages: [{ ...UPDATE, events: [] }],
    });
  });
});

describe('backing off', () => {
  test('the waits grow to three seconds, and start over once the table is back', async () => {
    await sitDown();
    const waits = [];
    while (waits.length < 6) waits.push(await waitAfterDrop());
    expect(waits).toEqual([200, 500, 1000, 2000, 3000, 3000]);
    sockets.at(-1).accept(UPDATE);
    expect(heard.statuses).toEqual(['connecting', 'open', 'reconnecting', 'open']);
    expect(await waitAfterDrop()).toBe(200);
  });

  test('a socket that opens but shows no table is still a failure', async () => {
    await sitDown();
    await waitAfterDrop();
    sockets[1].accept();
    expect(heard.statuses.at(-1)).toBe('reconnecting');
    expect(await waitAfterDrop()).toBe(500);
  });

  test('players do not all come back at the same instant', async () => {
    await sitDown();
    Math.random.mockReturnValue(0);
    expect(await waitAfterDrop()).toBe(100);
  });

  test('a network that returns ends the wait, with one socket however often it says so', async () => {
    (await sitDown()).drop();
    for (const event of ['online', 'pageshow', 'online']) window.dispatchEvent(new Event(event));
    await pass(0);
    expect(sockets).toHaveLength(2);
    await pass(5000);
    expect(sockets).toHaveLength(2);
  });

  test('with the server away from the start, the socket waits for a session', async () => {
    const answering = routes['POST /session'];
    routes['POST /session'] = unreachable;
    connect();
    await until(() => heard.statuses.includes('reconnecting'));
    expect(sockets).toEqual([]);
    routes['POST /session'] = answering;
    await pass(200);
    await until(() => sockets.length);
    expect(sockets[0].url).toMatch(/^ws:.*\/api\/v1\/matches\/friendly\/socket$/);
  });

  test('a player who is signed out gets no socket', async () => {
    routes['POST /session'] = () => refusal(401, 'session.missing');
    connect();
    await until(() => heard.statuses.includes('reconnecting'));
    await pass(60_000);
    expect(sockets).toEqual([]);
  });
});

describe('a hung socket', () => {
  test('a move with no answer in five seconds goes on a new socket', async () => {
    const socket = await sitDown();
    connection.send(DRAW);
    await pass(4999);
    expect(socket.closed).toBe(false);
    await pass(1);
    expect(socket.closed).toBe(true);
    (await nextSocket()).accept(UPDATE);
    expect(sockets[1].sent).toEqual([DRAW]);
  });

  test('a quiet table is pinged, and keeps its socket for as long as that is answered', async () => {
    const socket = await sitDown();
    await pass(10_000);
    socket.deliver({ type: 'pong' });
    await pass(14_999);
    expect(socket).toMatchObject({ sent: [PING, PING], closed: false });
    await pass(1);
    expect(socket.closed).toBe(true);
    expect((await reconnect()).sent).toEqual([]);
  });

  test('one that never opens is given up after ten seconds', async () => {
    connect();
    await until(() => sockets.length);
    await pass(10_200);
    expect(sockets.map(({ closed }) => closed)).toEqual([true, false]);
  });

  test('a phone that wakes asks at once whether its socket survived', async () => {
    const socket = await sitDown();
    setHidden(true);
    expect(socket.sent).toEqual([]);
    setHidden(false);
    expect(socket.sent).toEqual([PING]);
  });

  test('what it says after it was given up is not heard', async () => {
    const socket = await sitDown();
    await pass(15_200);
    sockets[1].accept(UPDATE);
    socket.deliver(friendly.updates[5]);
    socket.drop();
    expect(heard.messages).toEqual([UPDATE, UPDATE]);
    expect(sockets[1].closed).toBe(false);
  });
});

describe('closing for good', () => {
  async function expectNoMoreSockets(made) {
    window.dispatchEvent(new Event('online'));
    await pass(60_000);
    expect(sockets.map(({ closed }) => closed)).toEqual(Array(made).fill(true));
    expect(heard.statuses.at(-1)).toBe('closed');
  }

  test.each([4400, 4404, 4499])('the server’s code %i is final', async (code) => {
    (await sitDown()).drop(code);
    await expectNoMoreSockets(1);
  });

  test.each([1000, 1012, 4500])('its code %i is not', async (code) => {
    (await sitDown()).drop(code);
    expect((await nextSocket()).closed).toBe(false);
  });

  test('leaving the table hangs up', async () => {
    await sitDown();
    connection.close();
    await expectNoMoreSockets(1);
  });

  test('leaving between attempts makes no more', async () => {
    (await sitDown()).drop();
    connection.close();
    await expectNoMoreSockets(1);
  });

  test('leaving before the session is known makes no socket', async () => {
    const { openSession } = await import('../../src/api/session.svelte');
    connect();
    connection.close();
    await openSession();
    await expectNoMoreSockets(0);
  });
});
