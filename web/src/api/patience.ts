/** How long the app waits for the server. One that has hung counts as one that is away. */

/** The server is wherever the page came from, under any path. */
export const SERVER = new URL('.', location.href).href;

/** After this long with no answer, we ask whether the server is there at all. */
const DOUBT_MS = 3_000;
const SIGN_OF_LIFE_MS = 5_000;
/** The most that a server which is there may take. */
const LIMIT_MS = 20_000;
const LENGTHY_LIMIT_MS = 120_000;
/** These wait for the coach, or carry whole matches. */
const LENGTHY = /\/(records\/\w+|hint|matches\/offline|account\/data)$/;

/** `fetch`, up to the last byte of the answer. */
export function fetchInTime(request: Request) {
  const limitMs = LENGTHY.test(request.url) ? LENGTHY_LIMIT_MS : LIMIT_MS;
  const stop = new AbortController();
  if (request.signal.aborted) stop.abort();
  request.signal.addEventListener('abort', () => stop.abort());
  const whole = fetch(request, { signal: stop.signal }).then(async (response) => {
    await response.clone().arrayBuffer();
    return response;
  });
  return inTime(whole, limitMs).catch((error) => {
    // A browser has few connections to one server, and this frees one.
    stop.abort();
    throw error;
  });
}

/** Rejects once the server has gone silent, or has taken too long. */
export function inTime<T>(awaited: Promise<T>, limitMs = LENGTHY_LIMIT_MS): Promise<T> {
  let limit: ReturnType<typeof setTimeout>;
  let doubt: ReturnType<typeof setInterval>;
  const silence = new Promise<never>((_, reject) => {
    const giveUp = () => reject(new DOMException('The server did not answer.', 'TimeoutError'));
    limit = setTimeout(giveUp, limitMs);
    doubt = setInterval(() => signOfLife().catch(giveUp), DOUBT_MS);
  });
  return Promise.race([awaited, silence]).finally(() => {
    clearTimeout(limit);
    clearInterval(doubt);
  });
}

let asking: Promise<unknown> | undefined;

/** Requests that wait together share one question. */
function signOfLife() {
  asking ??= fetch(`${SERVER}healthz`, {
    cache: 'no-store',
    signal: AbortSignal.timeout(SIGN_OF_LIFE_MS),
  }).finally(() => (asking = undefined));
  return asking;
}
