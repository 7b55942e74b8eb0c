<script lang="ts">
  import type { Snippet } from 'svelte';
  import { messageOf } from '../api/client';
  import type { Rules } from '../api/types';
  import { goFromHere } from '../browser/router.svelte';
  import EngineProgress from '../offline/EngineProgress.svelte';
  import { engine } from '../offline/engine/engine.svelte';
  import Button from '../ui/Button.svelte';
  import { toast } from '../ui/toast.svelte';
  import { startPractice } from './start';

  interface Props {
    bot: string;
    rules: Rules;
    /** From a finished table, which the Back button should then skip. */
    rematch?: boolean;
    children: Snippet;
  }

  const { bot, rules, rematch = false, children }: Props = $props();
  const goOn = goFromHere();

  let starting = $state(false);

  async function deal() {
    starting = true;
    try {
      goOn(await startPractice(bot, $state.snapshot(rules)), { replace: rematch });
    } catch (error) {
      toast(messageOf(error));
      starting = false;
    }
  }
</script>

<Button kind="primary" large={!rematch} disabled={starting} onclick={deal}>
  {#if starting && engine.stage === 'starting'}
    <EngineProgress />
  {:else}
    {@render children()}
  {/if}
</Button>
