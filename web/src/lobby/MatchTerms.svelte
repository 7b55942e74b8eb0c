<!-- What a match will be played under, in full. For use on paper. -->
<script lang="ts">
  import type { Rules } from '../api/types';
  import { t } from '../language/words';
  import { isSlow, type Pace, paceSummary } from '../rules/paces';
  import { summaryOf } from '../rules/summary';

  const { rules, pace, rated }: { rules: Rules; pace: Pace; rated?: boolean } = $props();
</script>

<ul>
  <li>
    <b>{t('terms.rules')}</b> {summaryOf(rules)} {rules.open_pile ? t('terms.open_pile') : ''}
  </li>
  <li><b>{t('terms.pace')}</b> {paceSummary(pace)}</li>
  <!-- A slow pace says so itself. -->
  {#if !isSlow(pace)}
    <li>
      <b>{t(rated ? 'terms.rated' : 'terms.unrated')}</b>
      {t(rated ? 'terms.ratings_move' : 'terms.ratings_stay')}
    </li>
  {/if}
</ul>

<style>
  ul {
    display: grid;
    gap: 8px;
    color: var(--ink-soft);
    font-size: 0.95rem;
  }

  b {
    color: var(--ink);
  }
</style>
