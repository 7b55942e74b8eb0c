import { onDestroy } from 'svelte';
import { go } from '../browser/router.svelte';
import type { Connection } from '../connection/connection';
import { lastRoom } from './last-room.svelte';
import { mayFollow, WatchedRoom } from './room.svelte';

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
        if (message.type !== 'update' || !code) return;
        if (message.result) this.watched ??= new WatchedRoom(code);
        if (message.result && message.seat !== null) lastRoom.code = code;
        else if (lastRoom.code === code) lastRoom.code = null;
      },
    });

    $effect(() => {
      const room = this.watched?.room;
      if (!room?.playing || room.match === match) return;
      go(mayFollow(room) ? `/match/${room.match}` : `/room/${room.code}`, { replace: true });
    });
    onDestroy(() => this.watched?.stop());
  }
}
