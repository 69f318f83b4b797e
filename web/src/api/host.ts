/** The offline app's build, which `spades site` writes into its page. A server's page has none. */
export const offlineBuild =
  document.querySelector<HTMLMetaElement>('meta[name="spades-build"]')?.content ?? null;

/** Without a server, the app runs on this device. */
export const hasServer = offlineBuild === null;

/** How one phone finds another, unless the site was built without that. */
export const meeting: { server: string; iceServers: RTCIceServer[] } | null = JSON.parse(
  document.querySelector<HTMLMetaElement>('meta[name="spades-meeting"]')?.content ?? "null",
);
