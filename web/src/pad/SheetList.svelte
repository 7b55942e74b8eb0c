<script lang="ts">
  import { dayOf } from '../language/formats';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import Panel from '../ui/Panel.svelte';
  import type { Sheet } from './sheets';
  import { pairText, titleOf } from './words';

  const { title, sheets }: { title: string; sheets: Sheet[] } = $props();

  const AT_A_TIME = 10;

  let shown = $state(AT_A_TIME);

  function detailOf({ names, hands, sums: { result }, startedAt }: Sheet) {
    const day = dayOf(startedAt);
    return result?.winner == null
      ? t('pad.listed_open', { day, hands: hands.length })
      : t('pad.listed_won', { day, name: names[result.winner] });
  }
</script>

{#if sheets.length}
  <Panel {title}>
    <ul aria-label={title}>
      {#each sheets.slice(0, shown) as sheet (sheet.id)}
        {const { hollywood, scores } = $derived(sheet.sums)}
        <li>
          <a href="#/pad/{sheet.id}">
            <span>
              <strong>{titleOf(sheet.names)}</strong>
              <b>
                {#each hollywood?.games ?? [{ scores }] as game}
                  <span>{pairText(game.scores)}</span>{' '}
                {/each}
              </b>
              {detailOf(sheet)}
            </span>
            <Icon name="next" />
          </a>
        </li>
      {/each}
    </ul>
    {#if sheets.length > shown}
      <Button onclick={() => (shown += AT_A_TIME)}>{t('pad.show_more')}</Button>
    {/if}
  </Panel>
{/if}

<style>
  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding: 10px 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
    text-decoration: none;
  }

  strong,
  b {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.8em;
    font-size: 1.3rem;
    line-height: 1.25;
  }

  strong {
    font-family: var(--display);
  }
</style>
