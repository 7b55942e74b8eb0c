import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

export interface Dragging {
  /** Return false to leave the card where it is. */
  start(): boolean;
  /** How far the pointer is from where it went down. */
  move(dx: number, dy: number): void;
  /** `dropped` is false if the browser took the gesture away. */
  end(dropped: boolean): void;
}

/** A finger wobbles by less than this, in pixels, when it means to tap. */
const WOBBLE = 10;

/** Lets a button be dragged as well as pressed. A drag never counts as a press. */
export function draggable(dragging: Dragging): Attachment<HTMLElement> {
  return (button) => {
    let origin: PointerEvent | null = null;
    let moving = false;
    let dragged = false;

    function down(event: PointerEvent) {
      if (!event.isPrimary || event.button !== 0) return;
      origin = event;
      dragged = false;
      button.setPointerCapture(event.pointerId);
    }

    function move(event: PointerEvent) {
      if (event.pointerId !== origin?.pointerId) return;
      const [dx, dy] = [event.clientX - origin.clientX, event.clientY - origin.clientY];
      if (!dragged && Math.hypot(dx, dy) > WOBBLE) {
        dragged = true;
        moving = dragging.start();
      }
      if (moving) dragging.move(dx, dy);
    }

    function finish(dropped: boolean) {
      if (moving) dragging.end(dropped);
      origin = null;
      moving = false;
    }

    function click(event: MouseEvent) {
      // A click from the keyboard has no count, and cannot be the end of a drag.
      if (dragged && event.detail) event.stopPropagation();
    }

    const stops = [
      on(button, 'pointerdown', down),
      on(button, 'pointermove', move),
      on(button, 'pointerup', () => finish(true)),
      on(button, 'pointercancel', () => finish(false)),
      on(button, 'click', click, { capture: true }),
    ];
    return () => {
      finish(false);
      for (const stop of stops) stop();
    };
  };
}
