/**
 * Whether starting the engine took the last page down. A crash runs no code, so the page leaves a
 * note during a start, and takes it back whenever the page could end for an ordinary reason.
 */

import { database } from '../../browser/database';
import { forget, recall, remember } from '../../browser/storage';

const NOTE = 'engine-starting';
/** Every tab that has an engine shares this lock. */
const ALIVE = 'knockwood.engine';
/** By then the browser or the app may have been mended. */
const AVOIDED_MS = 24 * 3600 * 1000;

const { ifStorable } = database('knockwood.engine', (empty) => empty.createObjectStore('starts'));

/** When the start that is under way began. */
let began: number | null = null;

export async function crashedLately() {
  const noted = recall<number>(NOTE);
  if (noted === null || Math.abs(Date.now() - noted) > AVOIDED_MS) return false;
  const [ended, locks] = await Promise.all([
    ifStorable((open) => open.get('starts', 'ended')),
    navigator.locks?.query().catch(() => undefined),
  ]);
  const inAnotherTab = locks?.held?.some(({ name }) => name === ALIVE);
  return ended !== noted && !inAnotherTab && recall(NOTE) !== null;
}

export const forgetCrash = () => forget(NOTE);

/** For a start that hung, which is no more worth waiting for than one that crashed. */
export const noteHang = () => remember(NOTE, Date.now());

export function startBegan() {
  began = Date.now();
  updateNote();
}

/** Whether it succeeded or failed, the page survived it. */
export function startEnded() {
  if (began === null) return;
  const ended = began;
  began = null;
  forget(NOTE);
  // localStorage reaches the disk seconds later, so a browser that quits now may keep the note.
  void ifStorable((open) => open.put('starts', ended, 'ended'));
}

/** Tells other tabs that this one has an engine, until the returned function is called. */
export function announceEngine() {
  let end = () => {};
  const ended = new Promise<void>((resolve) => (end = resolve));
  navigator.locks?.request(ALIVE, { mode: 'shared' }, () => ended).catch(() => {});
  return end;
}

/** A phone closes a hidden page without a word, and that is no crash either. */
function updateNote() {
  if (began === null) return;
  if (document.hidden) forget(NOTE);
  else remember(NOTE, began);
}

document.addEventListener('visibilitychange', updateNote);
addEventListener('pagehide', startEnded);
