import { beforeEach, expect, test } from 'vitest';
import { newPage, pass, until } from '../support/browser';
import { friendly } from '../support/matches';
import { serve, serveSockets } from '../support/server';

const SEATING = {
  type: 'seating',
  room: 'ABCDEF',
  capabilities: { chat: 'text' },
  players: [{ player_id: 'ann' }, { player_id: 'bob' }],
};
const TABLE = [SEATING, friendly.updates[10]];
const fromBob = (content, at) => ({
  type: 'chat',
  id: content,
  seat: 1,
  kind: 'text',
  content,
  at,
});

let sockets;
let transcript;

beforeEach(() => {
  transcript = [];
  serve({ 'GET /matches/friendly/chat': () => transcript });
  sockets = serveSockets();
});

async function openTable() {
  await newPage();
  const { SocketConnection } = await import('../../src/connection/socket');
  const { Conversation } = await import('../../src/chat/conversation.svelte');
  const made = sockets.length;
  const conversation = new Conversation(new SocketConnection('friendly'), 'friendly');
  await until(() => sockets[made]);
  sockets[made].accept(...TABLE);
  return { conversation, socket: sockets[made] };
}

test('a message that a reload cut off goes again under its id, until it is accepted', async () => {
  const before = await openTable();
  before.conversation.say('text', 'Nice knock');
  const [message] = before.socket.sent;

  const after = await openTable();
  expect(after.socket.sent).toEqual([message]);
  after.socket.deliver({ type: 'accepted', id: message.id });
  expect((await openTable()).socket.sent).toEqual([]);
});

test('a refused message is kept for the player to take back, and is not sent again', async () => {
  const before = await openTable();
  before.conversation.say('text', 'Nice knock');
  before.socket.deliver({ type: 'refused', id: before.socket.sent[0].id, code: 'chat.blocked' });

  const { conversation, socket } = await openTable();
  expect(socket.sent).toEqual([]);
  conversation.takeBack(conversation.unsent[0]);
  expect(conversation).toMatchObject({ draft: 'Nice knock', unsent: [] });
});

test('after a dropped socket, each side’s words arrive once and in order', async () => {
  transcript = [fromBob('Hello', 1)];
  const { conversation, socket } = await openTable();
  await until(() => conversation.lines.length);
  socket.drop();
  conversation.say('text', 'Still there?');
  transcript.push(fromBob('Missed', 2), fromBob('Back again', 3));

  await pass(300);
  sockets[1].accept(...TABLE, transcript[2], transcript[2]);
  await until(() => conversation.lines.some(({ id }) => id === 'Missed'));
  expect(conversation.lines).toEqual(transcript);
  expect(sockets[1].sent).toMatchObject([{ content: 'Still there?' }]);
});

test('what was said is forgotten when the player signs out', async () => {
  const { conversation, socket } = await openTable();
  socket.deliver(fromBob('Just between us', 1));
  expect(conversation.lines).toHaveLength(1);
  const { changePlayer } = await import('../../src/api/session.svelte');
  await changePlayer(async () => null);
  expect(conversation.lines).toEqual([]);
});
