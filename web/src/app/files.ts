import type { Download } from "../api/messages";

/** Safari reads a download's address some time after the click. */
const ADDRESS_LASTS = 60_000;

/** Have the browser save a text. */
export function saveFile({ name, text }: Download): void {
  save(new File([text], name, { type: "application/octet-stream" }));
}

/** Have the browser save a file. */
export function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LASTS);
}
