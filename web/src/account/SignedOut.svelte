<script lang="ts">
  import { go, route } from '../browser/router.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { orToast } from '../ui/toast.svelte';
  import { access, becomeGuest } from './access.svelte';

  $effect(() => {
    access.returnTo = route.path;
  });

  const playAsGuest = orToast(async () => {
    // Unless it was an invitation, what was on show belonged to the account.
    if (!route.path.startsWith('/room/')) go('/', { replace: true });
    await becomeGuest();
    access.returnTo = '/';
  });
</script>

<svelte:head><title>Signed out · Knockwood</title></svelte:head>

<Notice
  title="You have been signed out"
  message="This happens when the password is changed, or after “Sign out everywhere” on another device. Sign in to get back to your matches."
>
  <span {@attach (span) => span.querySelector('a')?.focus()}>
    <Button kind="primary" href="#/account/sign-in">Sign in</Button>
  </span>
  <Button onclick={playAsGuest}>Play as a guest</Button>
</Notice>
