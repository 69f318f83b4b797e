import { Refusal } from "../api/transport";

/** Far past any real backup, so that a video chosen by mistake is not read. */
const MOST_BYTES = 100_000_000;

/** The text of a chosen backup. */
export async function readBackup(file: Blob): Promise<string> {
  if (file.size > MOST_BYTES)
    throw new Refusal(
      `A backup can be at most ${MOST_BYTES / 1e6} MB, and this file is larger`,
      "limit",
    );
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal("That file could not be read. Copy it to this device first.", "invalid");
  });
  // Windows saves "Unicode" as UTF-16, behind a mark that starts with this byte.
  return new TextDecoder(new Uint8Array(bytes)[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
}
