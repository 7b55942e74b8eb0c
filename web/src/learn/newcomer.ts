import { recall, remember } from '../storage';

/** Every match leaves its shuffle behind, wherever it was played: see table/handshake.ts. */
export const isNewcomer = () => !recall('lesson') && !recall('shuffles');

export const noteLessonTaken = () => remember('lesson', true);
