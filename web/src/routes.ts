import Home from './home/Home.svelte';
import type { Routes } from './router.svelte';

export const routes: Routes = {
  '/': async () => ({ default: Home }),
  '/match/:id': () => import('./match/MatchScreen.svelte'),
  '/practice/:id': () => import('./offline/DeviceMatchScreen.svelte'),
  '/practice-record': () => import('./offline/PracticeRecordScreen.svelte'),
  '/learn': () => import('./learn/HowToPlayScreen.svelte'),
  '/learn/lesson': () => import('./learn/LessonScreen.svelte'),
  '/learn/watch': () => import('./learn/DemonstrationScreen.svelte'),
  '/ranked': () => import('./online/ranked/RankedScreen.svelte'),
  '/ranked/:pool': () => import('./online/ranked/RankedSearchScreen.svelte'),
  '/friend': () => import('./online/rooms/FriendScreen.svelte'),
  '/room/:code': () => import('./online/rooms/RoomScreen.svelte'),
  '/account': () => import('./account/AccountScreen.svelte'),
  '/account/sign-in': () => import('./account/SignInScreen.svelte'),
  '/account/recover': () => import('./account/RecoverScreen.svelte'),
  '/profile': () => import('./stats/ProfileScreen.svelte'),
  '/player/:id': () => import('./stats/ProfileScreen.svelte'),
  '/shop': () => import('./shop/ShopScreen.svelte'),
  '/shop/:id': () => import('./shop/PreviewScreen.svelte'),
  '/wallet': () => import('./coins/WalletScreen.svelte'),
  '/stakes': () => import('./stakes/StakesScreen.svelte'),
  '/stakes/search': () => import('./stakes/StakeSearchScreen.svelte'),
  '/leaderboard': () => import('./stats/LeaderboardScreen.svelte'),
};
