<!-- Tells a password manager which account a form's password belongs to. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
</script>

<input name="username" autocomplete="username" value={session.me?.name} readonly hidden>
