<!-- @component A challenge that was opened: the result to beat, and afterwards the two side by side. -->
<script lang="ts">
  import type { Challenge } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { capitalised } from "../app/words";
  import Panel from "../ui/Panel.svelte";
  import Pending from "../ui/Pending.svelte";
  import { Fetched, sitDown } from "../app/requests.svelte";
  import Named from "../players/Named.svelte";
  import RulesList from "../rules/RulesList.svelte";
  import Button from "../ui/Button.svelte";
  import Icon from "../ui/Icon.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import Comparison from "./Comparison.svelte";
  import { tokenIn } from "./links";
  import ShareLink from "./ShareLink.svelte";
  import { outcome } from "./words";

  let { token: typed }: { token: string } = $props();

  // A message's full stop or bracket may have come along with the link.
  const token = $derived(tokenIn(`#/challenge/${typed}`) ?? "-");
  const challenge = new Fetched(() => call("get_challenge", { token }));
  const starting = new Task();
  const start = () => starting.run(() => sitDown(call("play_challenge", { token })));

  const terms = ({ rules, partner_level, opponent_level }: Challenge) =>
    [
      `${rules.name} to ${rules.target}`,
      partner_level && `${capitalised(partner_level)} partner`,
      `${capitalised(opponent_level)} opponents`,
    ]
      .filter(Boolean)
      .join(" · ");
</script>

<Screen title="Challenge">
  {#if !challenge.value}
    <Pending request={challenge} text="Opening the challenge…" />
  {:else}
    {const { own, theirs, yours, ahead, table, reply, game_id, same_bots, rules } = $derived(
      challenge.value,
    )}
    <section class="panel stack headline">
      <Icon name={yours && !own && !ahead ? "flag" : "trophy"} size={40} />
      {#if own}
        <h2>This is your own link</h2>
        <p>You {outcome(theirs)}. Send it to a friend, and open the link that they send back.</p>
      {:else if !yours}
        <h2><bdi>{theirs.name}</bdi> challenges you</h2>
        <p>They {outcome(theirs)}. Can you do better, with the same cards and the same bots?</p>
      {:else}
        <h2>
          {#if ahead === null}A tie{:else if ahead}You did better{:else}<bdi>{theirs.name}</bdi> did better{/if}
        </h2>
        <p>You {outcome(yours)}.<br /><bdi>{theirs.name}</bdi> {outcome(theirs)}.</p>
      {/if}
      <p class="soft">{terms(challenge.value)}</p>
      {#if !same_bots && !own}
        <p class="bad" role="note">
          This challenge was made with another version of the bots. The cards are the same, but the
          bots may play them differently.
        </p>
      {/if}
      <Problem text={starting.problem} />
      {#if !yours}
        <Button kind="primary" size="large" onclick={start}>
          {table ? "Continue the game" : "Play the same cards"}
        </Button>
      {/if}
    </section>
    {#if yours && reply}
      {#if !own}
        <Panel title="Hand by hand" line="What each side scored, with the player’s own bid.">
          <Comparison {yours} {theirs} />
          <Button icon="chart" href="#/games/{game_id}">Review your game</Button>
        </Panel>
      {/if}
      <Panel
        title="Send your result"
        line={own ? undefined : "Back to them, or on to someone else."}
      >
        <Named onnamed={() => challenge.load()}>
          <ShareLink token={reply} text="Here is how I did with the same cards." />
        </Named>
      </Panel>
    {:else}
      <Panel title="The rules"><RulesList {rules} /></Panel>
    {/if}
  {/if}
</Screen>

<style>
  .headline {
    text-align: center;
    overflow-wrap: anywhere;
  }
  .headline > :global(svg) {
    justify-self: center;
    color: var(--accent);
  }
  h2 {
    font-size: 1.7rem;
  }
</style>
