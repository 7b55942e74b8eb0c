<!-- Matches to come back to. -->
<script lang="ts">
  import { answer, api } from '../api/client';
  import { openSession } from '../api/session.svelte';
  import type { UnfinishedMatch } from '../api/types';
  import BotTag from '../ui/BotTag.svelte';
  import Button from '../ui/Button.svelte';
  import Face from '../ui/Face.svelte';
  import Icon from '../ui/Icon.svelte';

  const SHOWN_AT_FIRST = 2;
  const KINDS = { practice: 'Practice', ranked: 'Ranked', private: 'Friendly' };

  let matches = $state.raw<UnfinishedMatch[]>([]);
  let all = $state(false);

  async function refresh() {
    try {
      await openSession();
      matches = (await answer(api.GET('/api/v1/me/matches/live'))) as UnfinishedMatch[];
    } catch {
      // With no server there is nothing to resume, and the rest of the screen still works.
    }
  }

  void refresh();
</script>

<svelte:document onvisibilitychange={() => !document.hidden && refresh()} />

{#if matches.length}
  <section aria-label="Matches to resume">
    {#each all ? matches : matches.slice(0, SHOWN_AT_FIRST) as match (match.id)}
      <a href="#/match/{match.id}">
        <Face name={match.opponent.avatar} size="38px" framed />
        <span class="lines">
          <span class="title">
            <b>Resume with {match.opponent.name}</b>
            {#if match.opponent.bot}
              <BotTag />
            {/if}
          </span>
          <small>{KINDS[match.kind]} · {match.scores.join('–')}, to {match.target}</small>
        </span>
        {#if match.your_turn && match.kind !== 'practice'}
          <span class="turn">Your turn</span>
        {/if}
        <Icon name="next" />
      </a>
    {/each}
    {#if !all && matches.length > SHOWN_AT_FIRST}
      <Button kind="quiet" onclick={() => (all = true)}>
        Show {matches.length - SHOWN_AT_FIRST} more
      </Button>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  a {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 8px 14px;
    border-radius: 16px;
    background: var(--shade);
    box-shadow: inset 0 0 0 1px rgb(255 240 200 / 0.25);
    text-decoration: none;
  }

  .lines {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    line-height: 1.25;
  }

  .title {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  b {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    color: var(--cream-soft);
  }

  .turn {
    padding: 2px 7px;
    border-radius: 8px;
    background: var(--brass);
    color: var(--on-brass);
    font-size: 0.8rem;
    font-weight: 800;
  }
</style>
