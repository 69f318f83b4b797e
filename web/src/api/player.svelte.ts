import { call } from "./transport";
import type { Catalogue, Home, ProfileChange } from "./messages";

/** What the server keeps for this player, and what it offers. Loaded before any screen shows. */
class Player {
  home = $state() as Home;
  catalogue = $state.raw() as Catalogue;

  async load(): Promise<void> {
    // One after the other: each reply to a newcomer would set a different cookie.
    await this.refresh();
    this.catalogue = await call("get_catalogue");
  }

  async refresh(): Promise<void> {
    this.home = await call("get_home");
  }

  async change(fields: ProfileChange): Promise<void> {
    this.home.profile = await call("change_profile", fields);
  }
}

export const player = new Player();
