<!-- An avatar, a sticker or a bot's face, by name. -->
<script lang="ts" module>
  const faces = import.meta.glob<string>('../../art/exported/faces/*.svg', {
    eager: true,
    import: 'default',
  });
  const urlOf = (name: string) => faces[`../../art/exported/faces/${name}.svg`];
</script>

<script lang="ts">
  interface Props {
    name: string;
    /** Any CSS length. */
    size?: string;
    /** Set in a brass-rimmed medallion, as players are. */
    framed?: boolean;
    /** Leave out where the text beside it says the same. */
    label?: string;
  }

  const { name, size = '40px', framed = false, label = '' }: Props = $props();
</script>

<img
  class={{ framed }}
  src={urlOf(name) ?? urlOf('bust-in-silhouette')}
  alt={label}
  draggable="false"
  style:--size={size}
>

<style>
  img {
    display: block;
    flex: none;
    width: var(--size);
    height: var(--size);
  }

  .framed {
    padding: calc(var(--size) * 0.13);
    border-radius: 50%;
    background: radial-gradient(circle at 50% 30%, #fff8e6, #e8cf9c);
    box-shadow:
      inset 0 0 0 2px var(--brass-dark),
      0 2px 5px rgb(0 0 0 / 0.35);
  }
</style>
