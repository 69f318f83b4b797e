/** The offline app's build, which `spades site` writes into its page. A server's page has none. */
export const offlineBuild =
  document.querySelector<HTMLMetaElement>('meta[name="spades-build"]')?.content ?? null;

/** Whether other people can be reached. Without a server, the app runs on this device alone. */
export const hasServer = offlineBuild === null;
