<!-- A position and its analysis, which follows every change. The address is all that is kept. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Catalogue } from '../api/types';
  import { rewrite } from '../browser/router.svelte';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Empty from '../ui/Empty.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import CardMap from './CardMap.svelte';
  import Editors, { type Editor } from './Editors.svelte';
  import Guesses from './Guesses.svelte';
  import { Inquiry } from './inquiry.svelte';
  import Moves from './Moves.svelte';
  import { blank, HAND_SIZE, type Position, readPosition, textOf } from './position';
  import ShareDialog from './ShareDialog.svelte';
  import Summary from './Summary.svelte';
  import Trouble from './Trouble.svelte';

  const { catalogue, start }: { catalogue: Catalogue; start: Position } = $props();

  const EXAMPLE = 'v1.hand-4S5S6S9H9D9C2DTHJHQC7D.discards-KDKHQH3CJS.picked-8D.score-34-52';
  const { standard } = untrack(() => catalogue.presets);

  let position = $state(untrack(() => start));
  let editor = $state<Editor | null>(null);
  let sharing = $state(false);
  let clearing = $state(false);

  const text = $derived(textOf(position, standard));
  const missing = $derived(HAND_SIZE - position.hand.length);
  const inquiry = new Inquiry(() => (missing > 0 ? null : text));
  const analysis = $derived(inquiry.analysis);

  $effect(() => rewrite(`#/analysis/${text}`));
</script>

<Page title={t('board.title')} back="#/learn" wide={position.hand.length > 0}>
  {#snippet actions()}
    {#if position.hand.length}
      <Button icon="share" aria-label={t('board.share')} onclick={() => (sharing = true)} />
    {/if}
  {/snippet}
  {#if position.hand.length}
    <div class="board">
      <div class="position">
        <Summary {position} {analysis} presets={catalogue.presets} bind:editor />
      </div>
      <div class="moves" aria-busy={inquiry.busy}>
        <Panel title={t('board.moves')}>
          {#if missing > 0}
            <p role="status">{t('board.cards_missing', { count: missing })}</p>
            <Button kind="primary" onclick={() => (editor = 'hand')}>{t('board.tap_hand')}</Button>
          {:else if analysis}
            <Moves moves={analysis.moves} hollywood={position.rules.hollywood} />
            <Guesses {analysis} />
            <Button kind="primary" icon="play" href="#/play-on/{text}">{t('board.play_on')}</Button>
          {:else}
            <Trouble {inquiry} bind:editor />
          {/if}
        </Panel>
      </div>
      <div class="map">
        {#if analysis}
          <CardMap {analysis} />
        {/if}
        <Button icon="bin" onclick={() => (clearing = true)}>{t('board.new_position')}</Button>
      </div>
    </div>
  {:else}
    <Panel>
      <Empty face="owl" title={t('board.welcome')} message={t('board.welcome_explained')} />
      <Button kind="primary" large onclick={() => (editor = 'hand')}>{t('board.tap_hand')}</Button>
      <Button onclick={() => (position = readPosition(EXAMPLE, standard))}>
        {t('board.example')}
      </Button>
    </Panel>
  {/if}
</Page>

<Editors {catalogue} counted={analysis?.stock} bind:position bind:editor />
{#if sharing}
  <ShareDialog {text} onclose={() => (sharing = false)} />
{/if}
{#if clearing}
  <Confirm
    title={t('board.clear_title')}
    message={t('board.clear_explained')}
    label={t('board.clear')}
    act={async () => (position = blank(position.rules))}
    onclose={() => (clearing = false)}
  />
{/if}

<style>
  .board,
  .board > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
    align-content: start;
  }

  .board :global(section) {
    padding-inline: clamp(12px, 3.6vw, 20px);
  }

  /* The last answer stays meanwhile, and fades only if the next is slow. */
  [aria-busy="true"] :global(ol) {
    opacity: 0.5;
    transition: opacity 200ms 500ms;
  }

  @media (min-width: 56em), (min-width: 40em) and (orientation: landscape) {
    .board {
      grid-template: "position moves" auto "map moves" 1fr / minmax(0, 1fr) minmax(0, 1fr);
    }

    .moves {
      grid-area: moves;
    }
  }
</style>
