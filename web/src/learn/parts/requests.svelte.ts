import { api } from "../../api/http";
import type { TableAddress } from "../../api/messages";
import { Task } from "../../api/task.svelte";
import { go } from "../../app/router.svelte";

/** What a screen asks of the server as it opens. */
export class Fetched<Value> extends Task {
  value = $state.raw<Value>();
  #path: () => string;

  constructor(path: () => string) {
    super();
    this.#path = path;
    void this.load();
  }

  load(): Promise<void> {
    return this.run(async () => (this.value = await api<Value>("GET", this.#path())));
  }
}

/** Have the server lay a table, and go to it. Returns its code. */
export async function sitDown(path: string, body?: object): Promise<string> {
  const { code } = await api<TableAddress>("POST", path, body);
  go(`/t/${code}`);
  return code;
}
