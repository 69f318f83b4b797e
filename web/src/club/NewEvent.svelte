<!-- @component The choices that make a duplicate event. -->
<script lang="ts">
  import type { Level } from "../api/messages";
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { go } from "../app/router.svelte";
  import { capitalised } from "../app/words";
  import { identify, picked, setup } from "../rules/setup.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import Segmented from "../ui/Segmented.svelte";

  const BOARDS = [2, 4, 8, 12, 16, 24].map((value) => ({ value, label: String(value) }));
  const {
    sets: [family],
    preset,
  } = identify(setup.rules, picked.id);
  const choices = [
    ...(family || preset ? [] : [{ name: "Your house rules", options: setup.rules }]),
    ...player.home.family_rules.map(({ name, rules }) => ({ name, options: rules.options })),
    ...player.catalogue.presets.map(({ title, rules }) => ({
      name: title,
      options: rules.options,
    })),
  ];

  /** Ten tomorrow night, as a date-and-time field writes it. */
  function tomorrowNight(): string {
    const day = new Date(Date.now() + 24 * 3600 * 1000);
    const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
    return `${parts.map((part) => String(part).padStart(2, "0")).join("-")}T22:00`;
  }

  const task = new Task();
  let title = $state("Duplicate night");
  let chosen = $state(
    Math.max(
      choices.findIndex(({ name }) => name === (family?.name ?? preset?.title)),
      0,
    ),
  );
  let boards = $state(8);
  let level = $state<Level>("advanced");
  let closes = $state(tomorrowNight());

  function make(event: SubmitEvent) {
    event.preventDefault();
    const [rules, closes_at] = [choices[chosen].options, new Date(closes).getTime() / 1000];
    void task.run(async () => {
      const { code } = await call("create_event", { title, rules, level, boards, closes_at });
      go(`/events/${code}`, { replace: true });
    });
  }
</script>

<Screen title="New event" back="#/events">
  <form class="panel stack" onsubmit={make}>
    <label class="field">
      Title<input bind:value={title} required maxlength={player.catalogue.name_length} />
    </label>
    <label class="field">
      Rules
      <select bind:value={chosen}>
        {#each choices as { name }, index (index)}<option value={index}>{name}</option>{/each}
      </select>
    </label>
    <Segmented label="Boards" bind:value={boards} options={BOARDS} />
    <label class="field">
      Bots in empty seats
      <select bind:value={level}>
        {#each player.catalogue.levels as each (each)}<option value={each}>
            {capitalised(each)}
          </option>{/each}
      </select>
    </label>
    <label class="field">Closes<input type="datetime-local" bind:value={closes} required /></label>
    <p class="soft">
      A board is one hand, from a score of nothing. Nobody sees the cards early, not even you.
    </p>
    <Problem text={task.problem} />
    <Button kind="primary" size="large" type="submit">Make the event</Button>
  </form>
</Screen>
