import { Refusal, type Text } from "./transport";

/** Runs one request at a time for a screen, and keeps the reason if it is refused. */
export class Task {
  busy = $state(false);
  problem = $state<Text | null>(null);

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.problem = null;
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problem = error.text;
    } finally {
      this.busy = false;
    }
  }
}
