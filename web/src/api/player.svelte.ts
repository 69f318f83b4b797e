import { api } from "./http";
import type { BotsState, Catalogue, Home, Profile, ProfileChange } from "./messages";

/** What the server keeps for this player, and what it offers. Loaded before any screen shows. */
class Player {
  home = $state() as Home;
  catalogue = $state.raw() as Catalogue;
  /** False only while the server compiles them, on its first start. */
  botsReady = $state(true);

  async load(): Promise<void> {
    // One after the other: each reply to a newcomer would set a different cookie.
    await this.refresh();
    this.catalogue = await api<Catalogue>("GET", "/catalogue");
    void this.#watchBots();
  }

  async #watchBots(): Promise<void> {
    const { ready } = await api<BotsState>("GET", "/bots").catch(() => ({ ready: true }));
    this.botsReady = ready;
    if (!ready) setTimeout(() => this.#watchBots(), 2000);
  }

  async refresh(): Promise<void> {
    this.home = await api<Home>("GET", "/home");
  }

  async change(fields: ProfileChange): Promise<void> {
    this.home.profile = await api<Profile>("PATCH", "/profile", fields);
  }
}

export const player = new Player();
