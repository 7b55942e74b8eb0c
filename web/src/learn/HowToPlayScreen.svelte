<script lang="ts">
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import Tile from '../ui/Tile.svelte';
  import { STANDARD } from './guide/examples';
  import Guide from './guide/Guide.svelte';
  import LessonTile from './LessonTile.svelte';
</script>

<Page title="How to play">
  <div>
    <LessonTile primary />
    <Tile
      face="popcorn"
      title="Watch how to play"
      detail="One hand, with captions"
      href="#/learn/watch"
    />
  </div>
  <Panel><Guide rules={STANDARD} level={2} /></Panel>
</Page>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 14px;
    margin-bottom: 4px;
  }
</style>
