<script lang="ts">
  import Hint from '../ui/Hint.svelte';
</script>

<Hint>
  <b>It is all play money.</b>
  Coins are earned by playing, and cannot be bought or cashed in. Nothing in the shop changes who
  wins, and you can always play for free.
</Hint>
