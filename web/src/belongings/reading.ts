import type { Restored } from "../api/messages";
import { call, Refusal } from "../api/transport";

/** Far past any real backup, so that a video chosen by mistake is not read. */
const MOST_BYTES = 100_000_000;
const SQLITE = "SQLite format 3\0";

/** Restore a backup, or the store that a phone saved when it could not start. */
export async function restoreFrom(file: Blob): Promise<Restored> {
  if (file.size > MOST_BYTES)
    throw new Refusal(
      `A backup can be at most ${MOST_BYTES / 1e6} MB, and this file is larger`,
      "limit",
    );
  if ((await read(file.slice(0, SQLITE.length), "readAsText")) !== SQLITE)
    return call("restore_backup", { text: await read(file, "readAsText") });
  const address = await read(file, "readAsDataURL");
  return call("restore_store", { data: address.slice(address.lastIndexOf(",") + 1) });
}

function read(file: Blob, how: "readAsText" | "readAsDataURL"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () =>
      reject(new Refusal("That file could not be read. Copy it to this device first.", "invalid"));
    reader[how](file);
  });
}
