<!-- The ways that a hand can end under these rules, and what each scores. -->
<script lang="ts">
  import type { PublicHand, Rules } from '../../api/types';
  import CardName from '../../ui/CardName.svelte';
  import { allowsKnocking, exampleOf } from './examples';
  import Topic from './Topic.svelte';
  import WorkedExample from './WorkedExample.svelte';

  const { rules, hand, level }: { rules: Rules; hand: PublicHand | null; level: number } = $props();

  const knocking = $derived(allowsKnocking(rules));
  const knock = $derived(exampleOf('knock', rules, hand));
  const undercut = $derived(exampleOf('undercut', rules, hand));
  const gin = $derived(exampleOf('gin', rules, hand));
  const plus = (bonus: number) => (bonus ? `, plus a bonus of ${bonus}` : '');
</script>

{#if rules.oklahoma || rules.ace_means_gin || rules.spades_double}
  <Topic title="The upcard sets the terms" {level}>
    <ul>
      {#if rules.oklahoma}
        <li>What the upcard counts is that hand’s knock limit.</li>
      {/if}
      {#if rules.ace_means_gin}
        <li>If it is an ace, only gin ends the hand.</li>
      {/if}
      {#if rules.spades_double}
        <li>If it is a spade, the hand scores double, bonus and all.</li>
      {/if}
    </ul>
    {#if hand}
      <p>
        This hand began with <CardName card={hand.upcard} />:
        <b
          >{hand.knock_limit ? `knock with ${hand.knock_limit} or less` : 'gin only'}</b
        >{hand.multiplier > 1 ? ', for double points' : ''}.
      </p>
    {/if}
  </Topic>
{/if}

{#if knocking}
  <Topic title="Knocking" {level}>
    <p>
      If your discard leaves deadwood
      <b>{rules.oklahoma ? 'within the limit' : `of ${rules.knock_limit} or less`}</b>, you may
      knock to end the hand. Both hands are shown, and your opponent <b>lays off</b> any cards that
      fit your melds. You score the difference in deadwood.
    </p>
    {#if knock}
      <WorkedExample report={knock} />
    {:else}
      <p><b>Nobody may knock in this hand: only gin ends it.</b></p>
    {/if}
  </Topic>
{/if}

{#if knocking}
  <Topic title="An undercut" {level}>
    <p>
      A knock can backfire. If your opponent is left with
      {rules.tie_is_undercut ? 'no more' : 'less'}
      deadwood than you, they score the difference{plus(rules.undercut_bonus)}.
      {rules.tie_is_undercut ? '' : 'On a tie the knocker wins the hand, for no points.'}
    </p>
    {#if undercut}
      <WorkedExample report={undercut} />
    {/if}
  </Topic>
{/if}

<Topic title="Gin" {level}>
  <p>
    {knocking ? '' : 'There is no knocking under these rules.'}
    Meld all ten cards and you can go gin. You score all your opponent’s deadwood{plus(
      rules.gin_bonus,
    )}. They may lay nothing off, and cannot undercut you.
  </p>
  {#if gin}
    <WorkedExample report={gin} />
  {/if}
  {#if rules.big_gin}
    <p>
      If the card you pick up makes eleven melded cards, that is <b>big gin</b>. There is no
      discard, and the bonus is {rules.big_gin_bonus} instead.
    </p>
  {/if}
</Topic>

<Topic title="If the stock runs down" {level}>
  <p>
    A discard that leaves two cards in the stock ends the hand. Nobody scores, and the same player
    deals again.
    {#if rules.fiftieth_card}
      First, though, the other player may take that discard, the <b>fiftieth card</b>, if it lets
      them {knock ? 'knock' : 'go gin'}.
    {/if}
  </p>
</Topic>
