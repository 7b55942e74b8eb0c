import { routes as admin } from '../admin/routes';
import { routes as analysis } from '../analysis/routes';
import { routes as botAccounts } from '../bot-accounts/routes';
import type { Routes } from '../browser/router.svelte';
import { routes as challenges } from '../challenges/routes';
import { routes as clubs } from '../clubs/routes';
import { routes as events } from '../events/routes';
import Home from '../home/Home.svelte';
import { routes as inbox } from '../inbox/routes';
import { routes as pad } from '../pad/routes';
import { routes as people } from '../people/routes';
import { routes as puzzles } from '../puzzles/routes';

export const routes: Routes = {
  '/': async () => ({ default: Home }),
  '/me': () => import('../home/MeScreen.svelte'),
  '/match/:id': () => import('../match/MatchScreen.svelte'),
  '/practice/:id': () => import('../practice/DeviceMatchScreen.svelte'),
  '/practice-record': () => import('../practice/PracticeRecordScreen.svelte'),
  '/review/:source/:id': () => import('../review/ReviewScreen.svelte'),
  '/replay/:source/:id/:hand/:step': () => import('../review/ReplayScreen.svelte'),
  '/retry/:source/:id/:hand/:step': () => import('../review/RetryScreen.svelte'),
  '/learn': () => import('../home/LearnScreen.svelte'),
  '/learn/guide': () => import('../learn/HowToPlayScreen.svelte'),
  '/learn/lesson': () => import('../tutorial/LessonScreen.svelte'),
  '/learn/lesson/:step': () => import('../tutorial/LessonScreen.svelte'),
  '/learn/watch': () => import('../tutorial/DemonstrationScreen.svelte'),
  '/ranked': () => import('../ranked/RankedScreen.svelte'),
  '/ranked/:pool': () => import('../ranked/RankedSearchScreen.svelte'),
  '/friend': () => import('../rooms/FriendScreen.svelte'),
  '/room/:code': () => import('../rooms/RoomScreen.svelte'),
  '/account': () => import('../account/AccountScreen.svelte'),
  '/account/sign-in': () => import('../account/SignInScreen.svelte'),
  '/account/recover': () => import('../account/RecoverScreen.svelte'),
  '/profile': () => import('../stats/ProfileScreen.svelte'),
  '/progress': () => import('../stats/ProgressScreen.svelte'),
  '/player/:id': () => import('../stats/ProfileScreen.svelte'),
  '/shop': () => import('../shop/ShopScreen.svelte'),
  '/shop/:id': () => import('../shop/PreviewScreen.svelte'),
  '/wallet': () => import('../coins/WalletScreen.svelte'),
  '/stakes': () => import('../stakes/StakesScreen.svelte'),
  '/stakes/search': () => import('../stakes/StakeSearchScreen.svelte'),
  '/leaderboard': () => import('../stats/LeaderboardScreen.svelte'),
  ...challenges,
  ...inbox,
  ...pad,
  ...people,
  ...botAccounts,
  ...puzzles,
  ...analysis,
  ...events,
  ...clubs,
  ...admin,
};
