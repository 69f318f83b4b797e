/** The web address in what someone typed or pasted, or null if there is none. */
export function addressIn(pasted: string): string | null {
  const text = (/https?:\/\/\S+/i.exec(pasted)?.[0] ?? pasted.trim()).replace(/[.,!?)]+$/, "");
  // A computer on a home network has no certificate.
  const atHome = /^(localhost|[\d.]+|[\w-]+\.local)(:\d+)?(\/|$)/i.test(text);
  const address = /^https?:/i.test(text) ? text : `${atHome ? "http" : "https"}://${text}`;
  const isHost = /^https?:\/\/(localhost|\[[\da-f:]+\]|[^\s/:@]+\.[^\s/:@]+)(:\d+)?([/#?]\S*)?$/i;
  try {
    return isHost.test(address) ? new URL(address).href : null;
  } catch {
    // `URL.canParse` is too new for Safari 16.
    return null;
  }
}
