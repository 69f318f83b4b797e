<!-- @component Says what is being waited for and, given `progress` from 0 to 1, how far it has come. -->
<script lang="ts">
  let { text, progress }: { text: string; progress?: number } = $props();
</script>

<div class="waiting">
  <p class="soft" role="status">
    {text}
  </p>
  <div
    class="track"
    role="progressbar"
    aria-label={text}
    aria-valuenow={progress && Math.round(progress * 100)}
  >
    <div class={{ endless: progress === undefined }} style:width="{(progress ?? 0.3) * 100}%"></div>
  </div>
</div>

<style>
  /* A wait too short to notice shows nothing. */
  .waiting {
    display: grid;
    gap: 6px;
    overflow-wrap: anywhere;
    animation: appear 0.2s 0.25s backwards;
  }
  .track {
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }
  .track div {
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    transition: width 0.8s linear;
  }
  .endless {
    animation: sweep 1.3s ease-in-out infinite;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes sweep {
    from {
      translate: -100%;
    }
    to {
      translate: 340%;
    }
  }
</style>
