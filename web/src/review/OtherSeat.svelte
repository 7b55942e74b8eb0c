<!-- Tells the reader, once, that the cards before them were another player's. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../language/words';
  import { toast } from '../ui/toast.svelte';

  const { name }: { name: string } = $props();

  onMount(() => toast(t('review.playing_as', { name })));
</script>
