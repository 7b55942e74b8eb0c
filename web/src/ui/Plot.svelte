<!-- A line through evenly spaced values, with a scale beside it. For use on paper. -->
<script lang="ts">
  interface Props {
    /** From 0 at the foot of the plot to 1 at its top. */
    heights: number[];
    /** The top, the middle and the foot. */
    scale: (string | number)[];
    /** What it shows, for a screen reader. */
    label: string;
    /** The height that the shading reaches to. */
    base?: number;
    /** These and `dots` are indices into `heights`. */
    dividers?: number[];
    dots: { index: number; alarming?: boolean }[];
    href?: string;
    onpoint: (index: number | null) => void;
  }

  const { heights, scale, label, base = 0, dividers = [], dots, href, onpoint }: Props = $props();

  const last = $derived(Math.max(1, heights.length - 1));
  // Both run from 0 to 100 across the plot.
  const x = (index: number) => (100 * index) / last;
  const y = (height: number) => 100 - 100 * height;
  const line = $derived(heights.map((height, index) => `${x(index)},${y(height)}`).join(' '));

  function point(event: PointerEvent & { currentTarget: Element }) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const index = Math.round(((event.clientX - left) / width) * last);
    onpoint(Math.max(0, Math.min(heights.length - 1, index)));
  }
</script>

<div class="frame">
  <div class="scale" aria-hidden="true">
    {#each scale as mark}
      <span>{mark}</span>
    {/each}
  </div>
  <svelte:element
    this={href ? 'a' : 'div'}
    class="plot"
    role={href ? undefined : 'img'}
    aria-label={label}
    {href}
    onpointermove={point}
    onpointerdown={point}
    onmouseleave={() => onpoint(null)}
  >
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 0H100M0 50H100M0 100H100{dividers.map((at) => `M${x(at)} 0V100`).join('')}" />
      <polygon points="0,{y(base)} {line} 100,{y(base)}" />
      <polyline points={line} />
    </svg>
    {#each dots as { index, alarming }}
      <i class={{ alarming }} style:left="{x(index)}%" style:top="{y(heights[index])}%"></i>
    {/each}
  </svelte:element>
</div>

<style>
  .frame {
    display: grid;
    grid-template: clamp(110px, 25vw, 180px) / auto minmax(0, 1fr);
    gap: 8px;
    margin: 10px 4px 8px 0;
  }

  .scale {
    display: grid;
    align-content: space-between;
    color: var(--ink-soft);
    font-size: 0.8rem;
    line-height: 0;
    text-align: right;
  }

  .plot {
    position: relative;
    touch-action: pan-y;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  path,
  polyline {
    fill: none;
    stroke: var(--line);
    vector-effect: non-scaling-stroke;
  }

  polyline {
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 2.5;
  }

  polygon {
    fill: var(--accent);
    opacity: 0.14;
  }

  i {
    position: absolute;
    padding: 4px;
    border-radius: 50%;
    background: var(--accent);
    box-shadow: 0 0 0 1.5px var(--paper);
    translate: -50% -50%;
  }

  .alarming {
    background: var(--bad);
  }
</style>
