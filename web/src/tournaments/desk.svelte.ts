import type { Desk, DeskRound, Effects } from "../api/messages";
import { call, Refusal, type Arguments } from "../api/transport";
import { setAppTime } from "../app/clock";
import { Fetched } from "../app/requests.svelte";

export type Change = Arguments<"change_tournament">["change"];

/** One tournament, as its organiser's screens hold it. */
export class OpenDesk {
  readonly tournament_id: number;
  readonly fetched: Fetched<Desk>;
  /** The fixtures, which are fetched only for a screen that shows them. */
  rounds = $state.raw<DeskRound[]>();

  constructor(id: string) {
    this.tournament_id = Number(id) || 0;
    this.fetched = new Fetched(() => this.#get());
    $effect.pre(() => setAppTime(this.fetched.value?.now));
  }

  get value(): Desk {
    return this.fetched.value!;
  }

  /** Another tab may have changed it. If there is no answer, what is shown stays. */
  async catchUp(): Promise<void> {
    const latest = await this.#get().catch(() => undefined);
    const shown = this.fetched.value;
    if (latest && (!shown || latest.revision >= shown.revision)) this.fetched.value = latest;
  }

  /** Keeps `rounds` up to date for as long as `wanted` and the calling component is mounted. */
  followFixtures(wanted = () => true): void {
    const revision = $derived(this.fetched.value?.revision);
    $effect(() => {
      if (revision === undefined || !wanted()) return;
      let current = true;
      call("get_fixtures", { tournament_id: this.tournament_id }).then(
        ({ rounds }) => current && (this.rounds = rounds),
        () => {},
      );
      return () => (current = false);
    });
  }

  async change(change: Change): Promise<void> {
    this.fetched.value = await this.#fresh(call("change_tournament", this.#asking(change)));
  }

  preview(change: Change): Promise<Effects> {
    return this.#fresh(call("preview_change", this.#asking(change)));
  }

  #get = () => call("get_tournament", { tournament_id: this.tournament_id });

  #asking(change: Change) {
    return { tournament_id: this.tournament_id, revision: this.value.revision, change };
  }

  async #fresh<Reply>(asked: Promise<Reply>): Promise<Reply> {
    try {
      return await asked;
    } catch (error) {
      if (error instanceof Refusal && error.kind === "stale") await this.catchUp();
      throw error;
    }
  }
}
