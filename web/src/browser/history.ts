/** What the app keeps in the browser's history: the way to each screen, and the sheets over it. */

interface Entry {
  /** Shared by a screen's own entry and those of its sheets. */
  visit: number;
  path: string;
  /** The screens that led here, without any detour that came back to one of them. */
  trail: string[];
  /** How far above the screen's own entry this one is. */
  sheets: number;
}

export const pathInHash = () => location.hash.slice(1) || '/';

/** How to close each open sheet, topmost last. */
const closers: (() => void)[] = [];
/** The screen that is waiting to replace this one. */
let replacement: string | null = null;
let here: Entry = history.state?.visit ? history.state : stamp([]);

export const currentEntry = () => here;

// This also fires for a link that is followed, whose entry has no state yet.
addEventListener('popstate', () => {
  const from = here;
  here = history.state?.visit ? history.state : stamp([...from.trail, from.path]);
  if (here.visit !== from.visit) replacement = null;
  else if (replacement) replaceScreen(replacement);
  else moveAmongSheets(from);
});

/**
 * Makes Back call `close`, until the function that this returns is called. A closed sheet leaves
 * its entry for the next one: going back to remove it would race with whatever the player does next.
 */
export function closeOnBack(close: () => void) {
  closers.push(close);
  // By then, a sheet that this one replaces has gone.
  queueMicrotask(() => {
    if (here.sheets < closers.length) {
      here = store({ ...here, sheets: here.sheets + 1 }, 'pushState');
    }
  });
  return () => void closers.splice(closers.indexOf(close), 1);
}

export function replaceScreen(path: string) {
  const { trail, sheets } = here;
  const onTheWay = replacement !== null;
  replacement = sheets ? path : null;
  if (!sheets) {
    location.replace(`#${path}`);
    here = stamp(trail);
  } else if (!onTheWay) {
    history.go(-sheets);
  }
}

/** Changes the address and not the screen, so that a reload or the Back button returns here. */
export function rewrite(link: string) {
  here = store({ ...here, path: new URL(link, location.href).hash.slice(1) });
}

function moveAmongSheets(from: Entry) {
  if (here.path !== from.path) rewrite(`#${from.path}`);
  if (here.sheets < closers.length) {
    for (const close of closers.slice(here.sheets).reverse()) close();
  } else if (here.sheets !== from.sheets) {
    // That entry's sheet had closed already, so the step has still to be taken.
    history.go(Math.sign(here.sheets - from.sheets));
  }
}

function stamp(behind: string[]) {
  const path = pathInHash();
  const trail = behind.includes(path) ? behind.slice(0, behind.indexOf(path)) : behind;
  return store({ visit: 1 + Math.random(), path, trail, sheets: 0 });
}

function store(entry: Entry, how: 'pushState' | 'replaceState' = 'replaceState') {
  try {
    history[how](entry, '', entry.path === pathInHash() ? null : `#${entry.path}`);
  } catch {
    // Safari allows only so many in a short time.
  }
  return entry;
}
