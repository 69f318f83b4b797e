<!-- @component Shares a pad's sheet, as a picture or as text. -->
<script lang="ts">
  import { canShare, save } from "../app/files";
  import Button from "../ui/Button.svelte";
  import CopyButton from "../ui/CopyButton.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import { asText, draw, type Summary } from "./sharing";

  let { summary, onclose }: { summary: Summary; onclose: () => void } = $props();

  const text = $derived(asText(summary));
  let picture = $state.raw<File>();
  let field = $state<HTMLTextAreaElement>();
  const canSend = $derived(!!picture && canShare(picture));

  /** The file is made ahead of the tap, because Safari shares only straight from a tap. */
  function paint(canvas: HTMLCanvasElement) {
    draw(canvas, summary);
    canvas.toBlob((blob) => {
      if (blob) picture = new File([blob], "spades-score.png", { type: blob.type });
    });
  }
</script>

<Sheet title="Share the sheet" {onclose}>
  <div role="img" aria-label="The sheet as a picture"><canvas {@attach paint}></canvas></div>
  <textarea bind:this={field} aria-label="The sheet as text" readonly rows="5" value={text}
  ></textarea>
  {#snippet footer()}
    <CopyButton {field} text="Copy text" />
    <Button kind="primary" onclick={() => picture && save(picture)}>
      {canSend ? "Share picture" : "Save picture"}
    </Button>
  {/snippet}
</Sheet>

<style>
  canvas {
    display: block;
    width: 100%;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  textarea {
    padding-block: 8px;
  }
</style>
