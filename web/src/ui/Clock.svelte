<!-- @component The time left until `endsAt`, by the app's time. -->
<script lang="ts">
  import { appTime } from "../app/clock";
  import { every } from "../app/polling.svelte";

  interface Props {
    endsAt: number;
    /** What it says once the time is up. */
    over?: string;
  }

  let { endsAt, over = "Time" }: Props = $props();

  let now = $state(appTime());
  const left = $derived(Math.ceil(endsAt - now));
  every(0.25, () => (now = appTime()));
</script>

<b role="timer" class={{ bad: left <= 0 }}>
  {left > 0 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : over}
</b>

<style>
  b {
    font-size: 1.3rem;
    line-height: 1.2;
  }
  @media print {
    b {
      display: none;
    }
  }
</style>
