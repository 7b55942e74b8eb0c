<!-- Some events under a heading, or with none of them nothing. For use on paper. -->
<script lang="ts">
  import { t } from '../../language/words';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { isOver } from '../facts';
  import type { Summary } from '../types';
  import { stageOf } from '../words';

  interface Props {
    title: string;
    events: Summary[];
    withClub?: boolean;
  }

  const { title, events, withClub = false }: Props = $props();

  let shown = $state(8);

  const factsOf = (event: Summary) =>
    [
      withClub && event.club?.name,
      t(`event.format.${event.plan.format}`),
      t('event.players', { count: event.entrants }),
    ].filter(Boolean);
</script>

{#if events.length}
  <h2>{title}</h2>
  <ul aria-label={title}>
    {#each events.slice(0, shown) as event (event.id)}
      <li>
        <a href="#/event/{event.id}">
          <span>
            <b><bdi>{event.plan.name}</bdi></b>
            <span>
              {#if event.stage !== 'scheduled' && !isOver(event)}
                <mark>{t('event.on_now')}</mark>
              {/if}
              {stageOf(event)}
            </span>
            <small>{factsOf(event).join(' · ')}</small>
          </span>
          <Icon name="next" />
        </a>
      </li>
    {/each}
  </ul>
  {#if events.length > shown}
    <Button kind="quiet" onclick={() => (shown = Infinity)}>
      {t('home.show_more', { count: events.length - shown })}
    </Button>
  {/if}
{/if}

<style>
  h2 {
    font-size: 1.15rem;
  }

  ul {
    margin: -10px 0 0;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  a {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 9px 0;
    line-height: 1.3;
    overflow-wrap: anywhere;
    text-decoration: none;
  }

  a > span {
    display: grid;
    flex: 1;
  }

  a:hover b {
    text-decoration: underline;
  }

  small {
    color: var(--ink-soft);
    font-size: 0.9rem;
  }

  mark {
    padding: 0 6px;
    border-radius: 8px;
    background: var(--brass);
    color: var(--on-brass);
    font-size: 0.85rem;
    font-weight: 800;
  }
</style>
