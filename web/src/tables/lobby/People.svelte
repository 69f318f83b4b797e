<!-- @component Everyone at the table, with the host's means to move and remove them. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { hasServer } from "../../api/host";
  import type { Departed, PersonShown, Seat, Snapshot } from "../../api/messages";
  import { Task } from "../../api/task.svelte";
  import { call } from "../../api/transport";
  import { SEAT_NAMES } from "../../app/words";
  import Leave from "../Leave.svelte";
  import type { Connection } from "../connection.svelte";
  import Button from "../../ui/Button.svelte";
  import Notice from "../../ui/Notice.svelte";
  import Problem from "../../ui/Problem.svelte";

  let { connection, snapshot }: { connection: Connection; snapshot: Snapshot } = $props();

  const hosting = $derived(
    !snapshot.locked && snapshot.people.some(({ id, host }) => host && id === snapshot.me),
  );
  const standIn = $derived(snapshot.people.some(({ lent_host }) => lent_host));
  const [leaving, blocking] = [new Task(), new Task()];
  let blocked = $state<string>();

  function standing({ id, host, lent_host, away, bot_playing }: PersonShown): string {
    const role = lent_host ? "host" : host && (standIn ? "host for now" : "host");
    const absence = [away && "away", bot_playing && "a bot is playing"].filter(Boolean).join(": ");
    return [id === snapshot.me && "you", role, absence].filter(Boolean).join(", ");
  }

  function move(person: PersonShown, select: HTMLSelectElement) {
    connection.send({
      type: "move",
      person: person.id,
      seat: (select.value || null) as Seat | null,
    });
    // The server may refuse, so the seat changes only when a snapshot says so.
    select.value = person.seat ?? "";
  }

  function remove({ id, name }: PersonShown) {
    if (confirm(`Remove ${name} from this table?`)) connection.send({ type: "remove", person: id });
  }

  function block({ id, name }: Departed) {
    if (!confirm(`Block ${name}? You will not be matched again.`)) return;
    void blocking.run(async () => {
      await call("block_player", { code: snapshot.code, person: id });
      blocked = `${name} is blocked. You can undo it under Club, Find a game.`;
    });
  }

  /** Someone with no seat may be a person who is away, on a new device. */
  const mayAskFor = ({ seat, away }: PersonShown) =>
    seat && away && !snapshot.locked && !snapshot.game?.you;

  const company = $derived(String(snapshot.people.map(({ id }) => id)));
  let departed = $state.raw<Departed[]>([]);
  $effect(() => {
    if (!(company && hasServer)) return;
    call("list_departed", { code: untrack(() => snapshot.code) }).then(
      (found) => (departed = found),
      () => (departed = []),
    );
  });
</script>

{#snippet blockButton(person: Departed)}
  {#if hasServer}
    <Button
      kind="quiet"
      size="small"
      icon="block"
      label="Block {person.name}"
      onclick={() => block(person)}
    />{/if}
{/snippet}

<ul class="stack">
  {#each snapshot.people as person (person.id)}
    <li>
      <span class="who">
        <b class="clip">{person.name}</b> <span class="soft">{standing(person)}</span>
      </span>
      <span class="controls">
        {#if person.id !== snapshot.me}
          {#if mayAskFor(person)}
            <Button
              size="small"
              onclick={() => connection.send({ type: "ask-seat", person: person.id })}
            >
              It’s me
            </Button>
          {/if}
          {@render blockButton(person)}
        {/if}
        {#if hosting && !person.lent_host}
          <select
            aria-label="Seat of {person.name}"
            value={person.seat ?? ""}
            onchange={(event) => move(person, event.currentTarget)}
          >
            {#each snapshot.rules.seats as seat (seat)}<option value={seat}>
                {SEAT_NAMES[seat]}
              </option>{/each}
            <option value="">Watching</option>
          </select>
        {:else}
          <span class="soft">{person.seat ? SEAT_NAMES[person.seat] : "Watching"}</span>
        {/if}
        {#if person.id === snapshot.me}
          <Leave {snapshot} task={leaving} text="Leave" />
        {:else if hosting && !person.lent_host}
          <Button
            kind="quiet"
            size="small"
            aria-label="Remove {person.name}"
            onclick={() => remove(person)}
          >
            Remove
          </Button>
        {/if}
      </span>
    </li>
  {/each}
  {#each departed as person (person.id)}
    <li>
      <span class="who"><b class="clip">{person.name}</b> <span class="soft">has left</span></span>
      {@render blockButton(person)}
    </li>
  {/each}
</ul>
<Problem text={leaving.problem ?? blocking.problem} />
<Notice text={blocked} />

<style>
  ul {
    gap: 6px;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    min-height: var(--touch);
  }
  li + li {
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }
  .who {
    display: grid;
    flex: 1 1 6em;
    min-width: 0;
    line-height: 1.2;
  }
  .controls {
    display: flex;
    align-items: center;
    gap: 4px;
    margin-left: auto;
  }
  select {
    width: 7.2em;
  }
  .controls > :global(.button:not(.round)) {
    width: 5em;
  }
</style>
