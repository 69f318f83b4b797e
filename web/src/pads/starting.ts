import type { PadEntries } from "../api/messages";
import { call } from "../api/transport";
import { go } from "../app/router.svelte";

/** Add a pad, and open it. */
export async function startPad(entries: PadEntries): Promise<void> {
  go(`/pads/${(await call("add_pad", entries)).id}`);
}
