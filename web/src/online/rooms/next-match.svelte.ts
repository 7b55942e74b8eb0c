import { onDestroy } from 'svelte';
import type { Connection } from '../../connection/connection';
import { go } from '../../router.svelte';
import { WatchedRoom } from './room.svelte';

/**
 * Watches a match's room from the moment that the match is over, and follows into the next one.
 * Make it in a component, which then owns the watching.
 */
export class NextMatch {
  /** Null while the match is in play, and for one that has no room. */
  watched = $state.raw<WatchedRoom | null>(null);

  constructor(connection: Connection, match: string) {
    let code: string | null | undefined;
    connection.listen({
      message: (message) => {
        if (message.type === 'seating') code = message.room;
        if (message.type === 'update' && message.result && code) {
          this.watched ??= new WatchedRoom(code);
        }
      },
    });

    $effect(() => {
      const room = this.watched?.room;
      if (room?.playing && room.match !== match) go(`/match/${room.match}`, { replace: true });
    });
    onDestroy(() => this.#leave());
  }

  #leave() {
    this.watched?.stop();
    const room = this.watched?.room;
    // Otherwise the friend could accept, and start a clock on someone who has left.
    if (room?.clocked && room.seat !== null && room.wants_rematch[room.seat]) {
      this.watched?.wantRematch(false).catch(() => {});
    }
  }
}
