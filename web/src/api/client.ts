import createClient from 'openapi-fetch';
import { t } from '../language/words';
import { nameDeletedPlayers } from './deleted-players';
import { fetchInTime, SERVER } from './patience';
import { type Refusal, refusalText } from './refusals';
import type { paths } from './schema';
import type { Problem } from './types';

export { refusalText, SERVER };

export const api = createClient<paths>({ baseUrl: SERVER, fetch: fetchInTime });

/** A request that failed. The message is written for players. */
export class ApiError extends Error {
  readonly code: string;
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super();
    this.code = refusal.code;
    this.refusal = refusal;
  }

  /** Worded when it is read, so that it follows a change of language. */
  override get message() {
    return refusalText(this.refusal);
  }

  /** The server is away, and did not refuse: the same request may work in a moment. */
  get passing() {
    return this.code.startsWith('server.');
  }
}

const UNREACHABLE = {
  code: 'server.unreachable',
  get message() {
    return t('problem.unreachable');
  },
};

/**
 * The body of a successful response. Anything else throws an `ApiError`.
 * openapi-fetch widens pairs to arrays, so a body that holds a pair needs a cast to its schema.
 */
export async function answer<T>(
  request: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<T> {
  const result = await request.catch(() => null);
  if (result?.response.ok) return nameDeletedPlayers(result.data as T);
  // A proxy's error page is not one of our problems, so it counts as no answer.
  const problem = result?.error as Partial<Refusal> | undefined;
  throw new ApiError(problem?.code && problem.message ? (problem as Refusal) : UNREACHABLE);
}

export const messageOf = (error: unknown) =>
  error instanceof ApiError ? error.message : t('problem.unknown');

/** An error as a socket's `refused` would carry it, for a connection that has no socket. */
export function problemOf(error: unknown): Problem {
  const refusal = error instanceof ApiError ? error.refusal : { code: 'engine.failed' };
  return { key: '', params: {}, ...refusal, message: messageOf(error) };
}

/** Asks once and keeps the answer. After a failure, the next call asks again. */
export function once<T>(ask: () => Promise<T>): () => Promise<T> {
  let asked: Promise<T> | undefined;
  return () => {
    asked ??= ask().catch((error) => {
      asked = undefined;
      throw error;
    });
    return asked;
  };
}
