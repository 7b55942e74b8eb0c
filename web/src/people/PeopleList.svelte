<!-- Players, each leading to their profile. Goes on paper. -->
<script lang="ts">
  import FollowButton from '../social/FollowButton.svelte';
  import MeetButtons from '../social/MeetButtons.svelte';
  import Presence from '../social/Presence.svelte';
  import type { Person } from '../social/people';
  import FaceLink from '../ui/FaceLink.svelte';
  import Name from '../ui/Name.svelte';

  interface Props {
    label: string;
    people: Person[];
    /** Not in a list of the followed, where one stray tap would make a row vanish. */
    followable?: boolean;
  }

  const { label, people, followable = false }: Props = $props();
</script>

<ul aria-label={label}>
  {#each people as person (person.player.id)}
    {const { id, name, avatar, owner } = $derived(person.player)}
    <li>
      <FaceLink face={avatar} href="#/player/{id}">
        <Name {name} {owner} /> <Presence status={person.status} />
      </FaceLink>
      <div class="actions">
        {#if followable}
          <FollowButton {id} {name} following={person.following} />
        {/if}
        <MeetButtons {person} brief />
      </div>
    </li>
  {/each}
</ul>

<style>
  /* The buttons move to a line of their own before a name is cut. */
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 4px 8px;
    padding: 8px 0 10px;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 8px;
    font-size: 0.9rem;
  }

  .actions > :global(.button) {
    padding-inline: 0.75em;
  }
</style>
