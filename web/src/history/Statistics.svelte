<!-- @component The player's record over every finished game. -->
<script lang="ts">
  import type { Wins } from "../api/messages";
  import { call } from "../api/transport";
  import { player } from "../api/player.svelte";
  import { capitalised, countOf, nounFor, signed } from "../app/words";
  import Button from "../ui/Button.svelte";
  import LineChart from "../ui/LineChart.svelte";
  import Screen from "../ui/Screen.svelte";
  import BarChart from "../ui/BarChart.svelte";
  import Columns from "../ui/Columns.svelte";
  import Figures from "../ui/Figures.svelte";
  import Panel from "../ui/Panel.svelte";
  import Pending from "../ui/Pending.svelte";
  import { Fetched } from "../app/requests.svelte";
  import { term } from "../app/terms";
  import { percent } from "../coach/words";
  import DealtChart from "./DealtChart.svelte";
  import Shares from "./Shares.svelte";

  const statistics = new Fetched(() => call("get_statistics"));

  const { totals, losses = [] } = $derived({ ...statistics.value });
  const lossLabel = (loss: number) => `${Number((loss * 100).toFixed(2))}%`;
  const strength = ({ label }: Wins) => player.catalogue.levels.findIndex((one) => one === label);

  const winRow = ({ label, wins, games, helped, helped_wins }: Wins) => ({
    name: label,
    count: wins,
    out_of: games,
    remark: helped ? `With hints or undo: won ${helped_wins} of ${helped}` : undefined,
  });
</script>

<Screen title="Statistics" back="#/history" wide>
  {#if !totals}
    <Pending request={statistics} text="Adding up your games…" />
  {:else if !totals.hands}
    <p class="panel">Finish a game, and your wins, bids, bags and nils are charted here.</p>
    <Button kind="primary" href="#/new">Play a game</Button>
  {:else}
    {const { overall, undecided, bid_misses } = $derived(totals)}
    {const games = $derived(overall.games + undecided)}
    {const bids = $derived(bid_misses.reduce((sum, { hands }) => sum + hands, 0))}
    {const exact = $derived(bid_misses.find(({ by }) => !by)!.hands)}
    <div class="panel stack">
      <Figures
        figures={[
          { name: nounFor(games, "Game"), value: games },
          { name: "Won", value: overall.games ? percent(overall.wins / overall.games) : "–" },
          { name: nounFor(totals.hands, "Hand"), value: totals.hands },
          { name: "Exact bids", value: bids ? percent(exact / bids) : "–" },
        ]}
      />
      {#if undecided}
        <p class="soft">
          “Won” leaves out {countOf(undecided, "game")} with no winner, such as a daily deal.
        </p>
      {/if}
    </div>
    <Button icon="target" href="#/work-on">What to work on</Button>
    <Columns>
      {#if overall.games}
        <Panel title="Wins by opponents">
          <Shares
            rows={totals.by_level
              .toSorted((a, b) => strength(a) - strength(b))
              .map((wins) => winRow({ ...wins, label: capitalised(wins.label) }))}
          />
        </Panel>
        <Panel title="Wins by rules"><Shares rows={totals.by_rules.map(winRow)} /></Panel>
      {/if}
      <Panel
        title="Bid accuracy"
        line="Your hands, by the {term('tricks')} that you took over or under your bid."
      >
        <BarChart
          label="Hands by {term('tricks')} taken less {term('tricks')} bid"
          bars={bid_misses.map(({ by, hands }, place) => ({
            name: by
              ? (place === 0 ? "≤" : place === bid_misses.length - 1 ? "≥" : "") + signed(by)
              : "Exact",
            value: hands,
            faint: by !== 0,
          }))}
        />
      </Panel>
      <Panel
        title="Sets, nils and bags"
        line="{countOf(totals.bags, 'bag')}, or {(totals.bags / totals.hands).toFixed(
          1,
        )} a hand. Bag penalties: {totals.bag_penalties}."
      >
        <Shares
          rows={[
            { name: "Your side was set", ...totals.times_set },
            { name: "Opponents were set", ...totals.opponents_set },
            { name: "Nils made", ...totals.nils_made },
            { name: "Blind nils made", ...totals.blind_nils_made },
          ]}
        />
      </Panel>
      <DealtChart name="aces" dealt={totals.aces} />
      <DealtChart name="spades" dealt={totals.spades} />
    </Columns>
    <Panel
      title="Loss for each choice"
      line="The winning chance that your average choice gave up, in each reviewed game from the oldest. Lower is better."
    >
      {#if losses.length}
        {const values = $derived(losses.map(({ mean_loss }) => mean_loss))}
        <LineChart
          label="Loss for each choice, game by game: {values.map(lossLabel).join(', ')}"
          series={[{ name: "You", colour: "var(--accent)", values }]}
          include={[0, 0.004]}
          xLabel={(place) => (place < values.length ? String(place + 1) : "")}
          yLabel={lossLabel}
        />
      {:else}
        <p><a href="#/history">Review a game</a> to start this chart.</p>
      {/if}
    </Panel>
  {/if}
</Screen>
