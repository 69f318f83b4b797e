import type { TableAddress } from "../api/messages";
import { Task } from "../api/task.svelte";
import { go } from "./router.svelte";

/** What a screen asks of the app as it opens. */
export class Fetched<Value> extends Task {
  value = $state.raw<Value>();
  #ask: () => Promise<Value>;

  constructor(ask: () => Promise<Value>) {
    super();
    this.#ask = ask;
    void this.load();
  }

  load(): Promise<void> {
    return this.run(async () => (this.value = await this.#ask()));
  }
}

/** Go to the table that a call creates. Returns its code. */
export async function sitDown(created: Promise<TableAddress>): Promise<string> {
  const { code } = await created;
  go(`/t/${code}`);
  return code;
}
