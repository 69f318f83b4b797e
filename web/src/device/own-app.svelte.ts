/** This device's app, for its own screens and for the guests at its tables. */
import { stopHosting, useOwnApp } from "../guests/hosting.svelte";
import { importPlayed } from "../guests/played.svelte";
import { started } from "./launch";
import { status } from "./status.svelte";
import { deviceTransport } from "./transport";

const transport = deviceTransport(started);
useOwnApp(transport);
void importPlayed(transport.call);
$effect.root(() => {
  $effect(() => {
    if (status.halt) stopHosting();
  });
});

export const ownApp: typeof transport = {
  ...transport,
  async call(name, args) {
    // A game may have been played as a guest since the start, even in another tab.
    if (name === "list_games" || name === "get_statistics") await importPlayed(transport.call);
    return transport.call(name, args);
  },
};
