// Stands in for the network. The test plays the server's part.

import { vi } from 'vitest';

export const ANN = { id: 'ann', name: 'Ann', avatar: 'fox', guest: true };

export const refusal = (status, code, message = 'No.') =>
  Response.json({ code, message }, { status });

export function unreachable() {
  throw new TypeError('Failed to fetch');
}

/** Answers `fetch` by routes such as `GET /catalogue`. The test may change them as it goes. */
export function serve(given = {}) {
  const routes = { 'POST /session': () => ANN, ...given };
  vi.stubGlobal('fetch', async (request) => {
    const path = new URL(request.url ?? request).pathname.replace('/api/v1', '');
    const answer = await (routes[`${request.method} ${path}`] ?? unreachable)(request);
    return answer instanceof Response ? answer : Response.json(answer);
  });
  return routes;
}

/** Gives the list of every socket that the page goes on to make. */
export function serveSockets() {
  const sockets = [];

  class Socket {
    static OPEN = 1;
    readyState = 0;
    sent = [];
    madeAt = Date.now();

    constructor(url) {
      this.url = url;
      sockets.push(this);
    }

    send(text) {
      if (this.readyState !== Socket.OPEN) throw new Error('The socket is not open.');
      this.sent.push(JSON.parse(text));
    }

    close() {
      this.readyState = 3;
    }

    get closed() {
      return this.readyState === 3;
    }

    /** The server takes the socket, and sends what it is given. */
    accept(...messages) {
      this.readyState = Socket.OPEN;
      this.onopen?.();
      for (const message of messages) this.deliver(message);
    }

    deliver(message) {
      this.onmessage?.({ data: JSON.stringify(message) });
    }

    drop(code = 1006) {
      this.close();
      this.onclose?.({ code });
    }
  }

  vi.stubGlobal('WebSocket', Socket);
  return sockets;
}
