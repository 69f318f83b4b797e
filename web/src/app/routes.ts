/** Every screen. A screen gets its path's parameters as props; all but the first two load on demand. */
import type { Component } from "svelte";
import Home from "../screens/Home.svelte";
import TableScreen from "../screens/TableScreen.svelte";

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each screen has its own parameters
type Load = () => Promise<{ default: Component<any> }>;

export const ROUTES: Record<string, Load> = {
  "/": async () => ({ default: Home }),
  "/t/:code": async () => ({ default: TableScreen }),
  "/new": () => import("../screens/NewGame.svelte"),
  "/friends": () => import("../friends/Friends.svelte"),
  "/pads": () => import("../pad/Pads.svelte"),
  "/pads/:id": () => import("../pad/PadScreen.svelte"),
  "/about": () => import("../screens/About.svelte"),
};
