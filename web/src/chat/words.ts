import type { Schemas } from '../api/types';
import { wordsOr } from '../language/words';

/** A reaction travels and is stored as its English, which also spells its key. */
export function reactionText(english: string) {
  const words = english.toLowerCase().match(/[a-z]+/g);
  return wordsOr(`chat.reaction.${words?.join('_')}`, english);
}

/** What someone typed stays as they typed it. */
export const textOf = ({ kind, content }: Pick<Schemas['Chat'], 'kind' | 'content'>) =>
  kind === 'reaction' ? reactionText(content) : content;
