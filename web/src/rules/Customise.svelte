<!-- @component Every house rule, in groups. The server checks each change, and says why a mix cannot be played. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import { call, type Refusal, type Text } from "../api/transport";
  import { worded } from "../app/terms";
  import Button from "../ui/Button.svelte";
  import Icon from "../ui/Icon.svelte";
  import Problem from "../ui/Problem.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import { differences } from "./differences";
  import OptionField from "./OptionField.svelte";
  import type { Options } from "./setup.svelte";

  interface Props {
    start: Options;
    /** The name of the set that is being changed. */
    savedAs?: string;
    /** With the id of the set that they were saved as, if they were. */
    onuse: (rules: Options, id?: number) => void;
    onclose: () => void;
  }

  let { start, savedAs = "", onuse, onclose }: Props = $props();

  const { options, option_groups, name_length } = player.catalogue;
  const rules = $state(untrack(() => ({ ...start })));
  let name = $state(untrack(() => savedAs));
  let conflict = $state<Text>("");
  const saving = new Task();

  $effect(() => {
    let current = true;
    call("check_rules", { rules }).then(
      () => current && (conflict = ""),
      (refusal: Refusal) => current && (conflict = refusal.text),
    );
    return () => (current = false);
  });

  /** The option that the refusal names. */
  const faulty = $derived.by(() => {
    const terms = typeof conflict === "string" ? [] : conflict.parts;
    return options.find(({ id }) =>
      terms.some((part) => typeof part !== "string" && part.text === id),
    );
  });
  const explanation = $derived(
    faulty && rules[faulty.id] === null
      ? `${worded(faulty.title)}: enter a number from ${faulty.minimum} to ${faulty.maximum}`
      : conflict,
  );

  const plain = (text: string) => text.normalize().trim().replace(/\s+/g, " ").toUpperCase();

  /** Other saved rules of this name, which saving would replace. */
  const rival = $derived.by(() => {
    const saved = player.home.family_rules.find((each) => plain(each.name) === plain(name));
    return options.some(({ id }) => saved?.rules.options[id] !== rules[id]) ? saved : undefined;
  });

  function finish(id?: number) {
    onuse({ ...rules }, id);
    onclose();
  }

  const use = (keep: boolean) =>
    saving.run(async () => {
      await call("check_rules", { rules });
      if (!keep) return finish();
      // Another tab may have taken the name since: then the buttons change, and ask again.
      const agreed = rival?.id;
      await player.refresh();
      if (rival && rival.id !== agreed) return;
      const { id } = await call("name_rules", { name, rules });
      await player.refresh();
      finish(id);
    });
</script>

<Sheet title="Customise" draft={[name, rules]} {onclose}>
  <div>
    {#each option_groups as group (group)}
      {const members = options.filter((option) => option.group === group)}
      <details>
        <summary>
          <span class="words">
            <b class={{ bad: faulty?.group === group }}>{group}</b>
            <span class="soft">{differences(rules, members) || "As in Classic"}</span>
          </span>
          <Icon name="next" size={18} />
        </summary>
        <div class="stack options">
          {#each members as option (option.id)}
            <OptionField {option} faulty={option === faulty} bind:value={rules[option.id]} />
          {/each}
        </div>
      </details>
    {/each}
  </div>
  <label class="field">
    Name these rules, to keep them
    <input bind:value={name} maxlength={name_length} placeholder="Sunday rules" />
  </label>
  {#snippet footer()}
    <div class="stack">
      <Problem text={explanation || saving.problem} />
      {#if rival}
        <p class="soft">You already have rules called “{rival.name}”. Another name keeps both.</p>
        <div class="pair">
          <Button disabled={!!conflict} onclick={() => use(true)}>Replace them</Button>
          <Button kind="primary" disabled={!!conflict} onclick={() => use(false)}>Use once</Button>
        </div>
      {:else}
        <Button kind="primary" disabled={!!conflict} onclick={() => use(!!name.trim())}>
          Use these rules
        </Button>
      {/if}
    </div>
  {/snippet}
</Sheet>

<style>
  details {
    border-bottom: 1px solid var(--line);
  }
  summary {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 9px 0;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] summary > :global(svg) {
    rotate: 90deg;
  }
  .words {
    display: grid;
    flex: 1;
    line-height: 1.25;
  }
  .options {
    gap: 16px;
    padding: 4px 0 16px;
  }
  .pair {
    display: grid;
    grid-template-columns: auto auto;
    gap: 10px;
  }
</style>
