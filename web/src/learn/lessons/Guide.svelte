<!-- @component The rules of Classic Spades, and how to play them well. -->
<script lang="ts">
  import CardRow from "../../cards/CardRow.svelte";
  import Button from "../../ui/Button.svelte";
  import Screen from "../../ui/Screen.svelte";
  import Segmented from "../../ui/Segmented.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { mistakes, questions, rules, strategy } from "./guide";

  const PARTS = [
    { label: "Rules", next: "Next: playing well", topics: rules },
    { label: "Strategy", next: "Next: five common mistakes", topics: strategy },
    { label: "Mistakes", next: "Next: common questions", topics: mistakes },
    { label: "FAQ", topics: questions },
  ];
  let part = $state(0);

  function readOn() {
    part += 1;
    document.querySelector("h1")?.focus();
  }
</script>

<Screen title="Rules and strategy" back="#/learn">
  <Segmented
    label="Part"
    bare
    bind:value={part}
    options={PARTS.map(({ label }, value) => ({ value, label }))}
  />
  {#each PARTS[part].topics() as { title, paragraphs, example, rows, theme } (title)}
    <Panel {title}>
      {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
      {#if example}
        <figure class="stack">
          <CardRow cards={example.cards} width={example.cards.length > 4 ? 32 : 54} />
          <figcaption class="soft">{example.text}</figcaption>
        </figure>
      {/if}
      {#if rows}
        <dl>
          {#each rows as [outcome, points] (outcome)}
            <div>
              <dt>{outcome}</dt>
              <dd><b>{points}</b></dd>
            </div>
          {/each}
        </dl>
      {/if}
      {#if theme}<a href="#/puzzles?theme={theme}">Puzzles on this</a>{/if}
    </Panel>
  {/each}
  {#if PARTS[part].next}
    <Button kind="primary" onclick={readOn}>{PARTS[part].next}</Button>
  {:else}
    <Button kind="primary" href="#/new">Play a game</Button>
  {/if}
</Screen>

<style>
  p {
    line-height: 1.5;
  }
  figure {
    margin: 0;
    padding: 14px 10px 12px;
    border-radius: var(--radius);
    background: var(--night);
    text-align: center;
  }
  dl,
  dd {
    margin: 0;
  }
  dl div {
    display: flex;
    justify-content: space-between;
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }
  a {
    justify-self: start;
    align-content: center;
    min-height: var(--touch);
  }
</style>
