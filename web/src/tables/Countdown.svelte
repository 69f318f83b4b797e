<script lang="ts">
  import Icon from "../ui/Icon.svelte";

  let { deadline, most = Infinity }: { deadline: number; most?: number } = $props();

  let now = $state(Date.now());
  const seconds = $derived(Math.min(most, Math.max(0, Math.ceil((deadline - now) / 1000))));
  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 250);
    return () => clearInterval(timer);
  });
</script>

<span role="timer" class={{ bad: seconds <= 5 }} aria-label="{seconds} seconds left">
  <Icon name="clock" size={16} />{seconds}
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    align-self: center;
    gap: 3px;
    padding: 2px 8px;
    border-radius: 1em;
    background: var(--surface);
    font-weight: 600;
  }
</style>
