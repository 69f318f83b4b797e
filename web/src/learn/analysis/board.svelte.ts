import type { Analysis, ReadPosition } from "../../api/messages";
import { call, Refusal, type Text } from "../../api/transport";
import { isCard, type Action } from "../../coach/words";
import { addressOf, entryAt, type Entry } from "./address";

/** An entered position, kept in the address, with what the app makes of its latest form. */
export class Board {
  entry = $state.raw(entryAt(location.hash));
  read = $state.raw<ReadPosition>();
  analysis = $state.raw<Analysis>();
  problem = $state<Text | null>(null);
  editing = $state(false);
  /** Whether `read` is of the entry as it now stands. */
  settled = $state(false);
  #busy = false;

  constructor() {
    void this.load();
  }

  change(fields: Partial<Entry>): void {
    this.entry = { ...this.entry, ...fields };
    history.replaceState(history.state, "", addressOf(this.entry));
    void this.load();
  }

  stepOn(action: Action): void {
    const state = this.settled && this.read?.state;
    if (!state) return;
    const [bids, plays] = [state.bids_text, state.plays_text];
    const added = (text: string) => `${text} ${action}`.trim();
    this.change(isCard(action) ? { bids, plays: added(plays) } : { bids: added(bids), plays });
  }

  stepBack(): void {
    // A step leaves the entry tidy, so a second tap need not wait for the app to read the first.
    const state = this.settled && this.read?.state;
    const { bids, plays } = state ? { bids: state.bids_text, plays: state.plays_text } : this.entry;
    const shortened = (text: string) => text.split(" ").slice(0, -1).join(" ");
    this.change(plays ? { bids, plays: shortened(plays) } : { bids: shortened(bids), plays });
  }

  /** Asks one thing at a time, and starts again if the entry has changed meanwhile. */
  async load(): Promise<void> {
    [this.settled, this.analysis, this.problem] = [false, undefined, null];
    if (this.#busy) return;
    this.#busy = true;
    const entry = this.entry;
    try {
      const read = await call("read_board", entry);
      if (entry !== this.entry) return;
      [this.read, this.settled] = [read, true];
      this.editing ||= !read.state;
      if (this.editing || !read.state?.turn || !read.state.held[read.state.turn]) return;
      const analysis = await call("analyse_board", entry);
      if (entry === this.entry) this.analysis = analysis;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problem = error.text;
    } finally {
      this.#busy = false;
      if (entry !== this.entry) void this.load();
    }
  }
}
