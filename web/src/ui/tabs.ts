/** The app's few top screens, and which of them each other screen lies under. */

import { standalone } from '../api/standalone';
import { route } from '../browser/router.svelte';
import type { Label } from '../language/words';
import type { IconName } from './icons';

interface Tab {
  path: string;
  label: Label;
  icon: IconName;
  /** The screens under it. A table is under none, and has the whole window. */
  holds: RegExp;
  online?: boolean;
}

const ALL: Tab[] = [
  {
    path: '/',
    label: 'tabs.play',
    icon: 'cards',
    holds: /^\/(ranked|friend|stakes|tables|inbox)$/,
  },
  {
    path: '/people',
    label: 'tabs.people',
    icon: 'people',
    holds: /^\/((watch|bots|leaderboard|player|challenge|clubs?|events)\b|event\/[^/]+(\/edit)?$)/,
    online: true,
  },
  {
    path: '/learn',
    label: 'tabs.learn',
    icon: 'book',
    holds: /^\/(review\/|analysis\b|(learn\/guide|progress|puzzles(\/mistakes)?)$)/,
  },
  { path: '/pad', label: 'tabs.pad', icon: 'sheet', holds: /^\/pad\/new$/ },
  {
    path: '/me',
    label: 'tabs.me',
    icon: 'person',
    holds: /^\/((account|admin|privacy|my-bots)\b|(profile|practice-record|wallet|shop)$)/,
  },
];

export const TABS = ALL.filter(({ online }) => !(online && standalone));

export const currentTab = () =>
  TABS.find(({ path, holds }) => path === route.path || holds.test(route.path));

export const isTopScreen = () => currentTab()?.path === route.path;

const TABLES =
  /^\/((match|practice|replay|retry|play-on|learn\/(lesson|watch))(\/|$)|puzzles\/(?!mistakes$))/;

/** Whether there are cards on the felt, which nothing may cover. */
export const isAtTable = () => TABLES.test(route.path);
