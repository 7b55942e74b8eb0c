<!-- Stands over something from the server that could not be brought up to date. -->
<script lang="ts">
  import { t } from '../language/words';
</script>

<p role="alert">{t('common.behind')}</p>

<style>
  p {
    padding: 8px 18px;
    border-radius: 20px;
    background: var(--alarm);
    color: #fff;
    font-weight: 700;
    text-align: center;
  }
</style>
