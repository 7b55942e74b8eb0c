<!-- How to play, for use on paper. Every figure in it comes from `rules`. -->
<script lang="ts">
  import type { PublicHand, Rules } from '../../api/types';
  import Advice from './Advice.svelte';
  import Endings from './Endings.svelte';
  import Specimens from './Specimens.svelte';
  import Topic from './Topic.svelte';

  interface Props {
    rules: Rules;
    /** The hand in play, where there is one. */
    hand?: PublicHand | null;
    /** Of its headings. */
    level: number;
  }

  const { rules, hand = null, level }: Props = $props();

  const matchBonuses = $derived(rules.game_bonus || rules.box_bonus || rules.shutout_doubles);
</script>

<Topic title="The aim" {level}>
  <p>
    Two players hold ten cards each, and race to arrange them into <b>melds</b>. Whatever is left
    over when the hand ends counts against them. The first to <b>{rules.target} points</b> wins the
    match.
  </p>
</Topic>

<Topic title="Melds and deadwood" {level}>
  <p>
    A <b>set</b> is three or four cards of one rank. A <b>run</b> is three or more in a row, all in
    one suit.
  </p>
  <Specimens
    groups={[
      ['A set', ['8S', '8H', '8C']],
      ['A run', ['4D', '5D', '6D', '7D']],
    ]}
  />
  <p>
    Cards outside your melds are <b>deadwood</b>. An ace counts 1, a picture card 10, and the rest
    their number. The table finds your melds and adds up your deadwood for you.
  </p>
  <Specimens
    groups={[
      ['1', ['AS']],
      ['7', ['7H']],
      ['10', ['QC']],
    ]}
  />
</Topic>

<Topic title="A turn" {level}>
  <Specimens
    groups={[
      ['The stock', [null]],
      ['The discard pile', ['9H']],
    ]}
  />
  <ol>
    <li><b>Draw</b> a hidden card from the stock, or <b>take</b> the top card of the pile.</li>
    <li><b>Discard</b> one card, face up, on to the pile.</li>
  </ol>
  <p>
    A hand opens a little differently. The pile’s first card, the <b>upcard</b>, is offered to the
    player who did not deal, and then to the dealer. If both pass, the first of them draws from the
    stock.
  </p>
</Topic>

<Endings {rules} {hand} {level} />

<Topic title="The match" {level}>
  <p>
    The players cut, and the lower card deals first. After that
    {rules.next_dealer === 'loser' ? 'the loser of each hand deals' : 'they take turns to deal'}.
    The match ends when someone has {rules.target} points or more.
    {matchBonuses ? 'The final totals then gain:' : 'Nothing is added to the final totals.'}
  </p>
  {#if matchBonuses}
    <ul>
      {#if rules.game_bonus}
        <li>a <b>game bonus</b> of {rules.game_bonus} for the winner</li>
      {/if}
      {#if rules.box_bonus}
        <li>a <b>box bonus</b> of {rules.box_bonus} to each player, for every hand they won</li>
      {/if}
      {#if rules.shutout_doubles}
        <li>in a <b>shutout</b>, where the loser scored nothing, the winner’s whole total again</li>
      {/if}
    </ul>
  {/if}
</Topic>

<Advice {rules} {level} />
