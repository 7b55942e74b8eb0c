<!-- Rings some things on the table, and points at the thing to press. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { at, type Box } from '../layout/regions';
  import { controlFor, marked } from './targets';

  interface Props {
    marks: string[];
    move?: string | null;
    /** Hand the keyboard's focus to each thing to press, so that Enter presses it. */
    leading?: boolean;
  }

  const { marks, move, leading }: Props = $props();

  let control = $state.raw<HTMLElement | null>(null);
  let rings = $state.raw<Box[]>([]);

  // Every frame, since cards move when they are sorted, raised, dragged or resized.
  onMount(() => {
    let frame = requestAnimationFrame(function follow() {
      control = move ? controlFor(move) : null;
      const targets = [control, ...marks.map(marked)].filter((target) => target !== null);
      const boxes = joined(targets.map(boxOf));
      if (JSON.stringify(boxes) !== JSON.stringify(rings)) rings = boxes;
      frame = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(frame);
  });

  $effect(() => {
    if (leading) control?.focus({ preventScroll: true });
  });

  /** Upright, since the bounds of a tilted card would take in its neighbour's index. */
  function boxOf(target: HTMLElement): Box {
    const bounds = target.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = target;
    const [x, y] = [bounds.x + (bounds.width - width) / 2, bounds.y + (bounds.height - height) / 2];
    return { x, y, width, height };
  }

  /** Cards that lie side by side share a ring. */
  function joined(rects: Box[]) {
    const boxes: Box[] = [];
    for (const { x, y, width, height } of rects.toSorted((one, other) => one.x - other.x)) {
      const row = boxes.findLast((box) => Math.abs(box.y - y) < Math.min(height, box.height) / 3);
      if (row && x < row.x + row.width + 4) {
        const top = Math.min(row.y, y);
        const bottom = Math.max(row.y + row.height, y + height);
        Object.assign(row, { y: top, width: x + width - row.x, height: bottom - top });
      } else {
        boxes.push({ x, y, width, height });
      }
    }
    return boxes;
  }
</script>

{#each rings as box}
  <div
    class={['ring', { wide: box.width > box.height }]}
    style="{at(box)}; position: fixed; pointer-events: none"
    data-pointer={control ? 'press' : 'look'}
  >
    {#if control}
      <svg viewBox="0 0 24 28" aria-hidden="true"><path d="M12 2l10 12h-6v12H8V14H2Z" /></svg>
    {/if}
  </div>
{/each}

<style>
  .ring {
    border-radius: 9px;
    box-shadow:
      inset 0 0 0 1px var(--on-brass),
      0 0 0 3px var(--brass),
      0 0 0 4px var(--on-brass),
      0 0 14px 5px rgb(255 214 110 / 0.6);
  }

  /* Over a card's foot or beside a button, where it hides no index and no words. */
  svg {
    position: absolute;
    bottom: 0;
    left: 50%;
    width: min(clamp(28px, 5.5vmin, 44px), max(50%, 20px));
    translate: -50% 30%;
    fill: var(--brass-light);
    stroke: var(--on-brass);
    stroke-linejoin: round;
    stroke-width: 2;
    animation: prod 600ms ease-in-out infinite alternate;
  }

  .wide svg {
    bottom: 50%;
    left: 0;
    translate: -65% 50%;
    rotate: 90deg;
  }

  @keyframes prod {
    to {
      transform: translateY(-8px);
    }
  }
</style>
