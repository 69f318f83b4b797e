import type { Download } from "../api/messages";

/** Safari reads a download's address some time after the click. */
const ADDRESS_LASTS = 60_000;

/** Have the browser save a file. */
export function saveFile({ name, text }: Download): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LASTS);
}
