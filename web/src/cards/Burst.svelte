<!-- @component Pips thrown out, once, from the middle of its parent. With reduced motion there are none. -->
<script lang="ts">
  import Pip from "./Pip.svelte";

  const PIPS = 28;
  const COLOURS = ["#f2c66d", "#ff8f87", "#fff8e7", "#8fd0f5"];
</script>

{#each { length: PIPS }, index (index)}
  <span
    style:color={COLOURS[index % 4]}
    style:--angle="{(index * 360) / PIPS}deg"
    style:--reach="{7 + ((index * 7) % 6)}em"
    style:animation-delay="{(index % 3) * 90}ms"
  >
    <Pip suit={"SHCD"[index % 4]} />
  </span>
{/each}

<style>
  span {
    position: absolute;
    top: calc(50% - 0.5em);
    left: calc(50% - 0.5em);
    display: grid;
    opacity: 0;
    pointer-events: none;
    animation: fly 1.4s cubic-bezier(0.1, 0.7, 0.3, 1);
  }
  @keyframes fly {
    from {
      transform: rotate(var(--angle)) translateY(0) scale(0.4);
      opacity: 1;
    }
    70% {
      opacity: 1;
    }
    to {
      transform: rotate(var(--angle)) translateY(var(--reach)) scale(1.3);
    }
  }
</style>
