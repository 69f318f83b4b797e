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
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () =>
      reject(new Refusal("That file could not be read. Copy it to this device first.", "invalid"));
    reader.readAsText(file);
  });
}
