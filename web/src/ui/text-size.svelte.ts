/** How large the player wants text, and a way to give them as much of that as a box can hold. */

import { on } from 'svelte/events';

const USUAL_SIZE = 16;
const LEAST_SIZE = 12;

// No event says that the browser's text size has changed, but a length in rem changes with it.
const ruler = document.body.appendChild(document.createElement('div'));
ruler.style.cssText = 'position: fixed; width: 1rem; visibility: hidden';
let rem = $state(ruler.clientWidth || USUAL_SIZE);
new ResizeObserver(() => (rem = ruler.clientWidth)).observe(ruler);

/** 1.5 for text at 150%. */
export const textScale = () => rem / USUAL_SIZE;

/** Attach to a box of a set size. Its text shrinks for as long as it would spill out. */
export const fitText = (box: HTMLElement) => fitDownTo(LEAST_SIZE, box);

/** Likewise for a box that can scroll, and so need never go below the usual size. */
export const fitOrScroll = (box: HTMLElement) => fitDownTo(USUAL_SIZE, box);

function fitDownTo(least: number, box: HTMLElement) {
  const spills = () => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;

  function fit() {
    box.style.fontSize = '';
    let size = Number.parseFloat(getComputedStyle(box).fontSize);
    while (size > least && spills()) {
      size = Math.max(least, size - 1);
      box.style.fontSize = `${size}px`;
    }
    edits.takeRecords();
  }

  const edits = new MutationObserver(fit);
  edits.observe(box, { subtree: true, childList: true, characterData: true, attributes: true });
  const sizes = new ResizeObserver(fit);
  for (const watched of [box, ruler]) sizes.observe(watched);
  const stop = on(document.fonts, 'loadingdone', fit);
  return () => {
    edits.disconnect();
    sizes.disconnect();
    stop();
  };
}
