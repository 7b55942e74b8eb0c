import { recall, remember } from '../browser/storage';

/** Every match leaves its shuffle behind, wherever it was played: see fairness/handshake.ts. */
export const isNewcomer = () => !recall('lesson') && !recall('shuffles');

export const noteLessonTaken = () => remember('lesson', true);
