<!-- @component A few large numbers in a row, each over its name. -->
<script lang="ts">
  let { figures }: { figures: { name: string; value: string | number; tone?: string }[] } =
    $props();
</script>

<dl>
  {#each figures as { name, value, tone } (name)}
    <div>
      <dt class="soft">{name}</dt>
      <dd class={tone}>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    margin: 0;
    line-height: 1.15;
    text-align: center;
  }
  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
    padding: 0 4px;
  }
  div + div {
    border-left: 1px solid var(--line);
  }
  dt {
    margin-bottom: auto;
    font-size: 0.82rem;
  }
  dd {
    margin: 0;
    font-size: clamp(1.4rem, 7vw, 1.9rem);
    font-weight: 600;
  }
</style>
