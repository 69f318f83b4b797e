<!-- @component The club's front: the player's rating, and the ways to meet others. -->
<script lang="ts">
  import { hasServer } from "../api/host";
  import { call } from "../api/transport";
  import Columns from "../ui/Columns.svelte";
  import Panel from "../ui/Panel.svelte";
  import Pending from "../ui/Pending.svelte";
  import { Fetched } from "../app/requests.svelte";
  import Screen from "../ui/Screen.svelte";
  import Tile from "../ui/Tile.svelte";
  import Places from "../ui/Places.svelte";
  import RatedGame from "./RatedGame.svelte";
  import RatingChart from "./RatingChart.svelte";
  import RatingScale from "./RatingScale.svelte";

  const rating = new Fetched(() => call("get_rating"));
  const ranking = new Fetched(() => call("get_rating_ranking"));
  const places = $derived(
    (ranking.value?.ranking ?? []).map(({ rank, name, rating, doubt, you }) => ({
      rank,
      name,
      you,
      score: String(rating),
      note: `± ${doubt}`,
    })),
  );
</script>

<Screen title="Club" wide>
  <Columns>
    <div class="stack">
      <Panel title="Your rating">
        {#if rating.value}
          <RatingScale own={rating.value} />
          <RatedGame own={rating.value} />
        {:else}
          <Pending request={rating} text="Fetching your rating…" />
        {/if}
      </Panel>
    </div>
    <div class="stack">
      {#if hasServer}
        <Tile icon="people" title="Find a game" line="Quick match and open tables" href="#/find" />
        <Tile
          icon="trophy"
          title="Duplicate night"
          line="Every table plays the same cards"
          href="#/events"
        />
        <Tile
          icon="person"
          title="Your devices"
          line="Add a device, recover, export or delete"
          href="#/devices"
        />
      {:else}
        <p class="panel soft">
          Your rating means the same here as anywhere. Finding a game, duplicate nights and adding a
          device need a server.
        </p>
      {/if}
      {#if rating.value && rating.value.games > 1}<RatingChart own={rating.value} />{/if}
      {#if hasServer && places.length}
        <Panel title="Rating list" line="The settled ratings on this server.">
          <Places {places} />
        </Panel>
      {/if}
    </div>
  </Columns>
</Screen>
