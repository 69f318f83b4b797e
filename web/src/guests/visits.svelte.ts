/** The tables on other phones that this browser has been at, by their invitations. */
import type { Profile } from "../api/messages";
import { stored } from "../app/stored.svelte";
import { newToken } from "./invitation";

const MOST_KEPT = 50;

export interface Place {
  invitation: string;
  /** Whoever has this is this guest. */
  token: string;
  /** The host's name, for as long as the guest is one of the table's people. */
  host?: string;
  profile: Profile;
  /** The number of the last game whose record has been fetched. */
  fetched: number;
}

export const visits = stored("visits", {
  /** Newest first. */
  places: [] as Place[],
  /** The tables that this device hosts, where an invitation leads straight to the table. */
  own: [] as { invitation: string; code: string }[],
});

export const placeAt = (invitation: string) =>
  visits.places.find((place) => place.invitation === invitation);

/** The place at a table, which is made at the first visit. `own` is the installed app's profile. */
export function takePlace(invitation: string, own?: Profile): Place {
  const last = visits.places.at(0)?.profile ?? {
    name: null,
    blind_nil: "behind",
    partner_asks: true,
  };
  const profile = { ...last, ...own, name: own?.name ?? last.name };
  const place = placeAt(invitation) ?? { invitation, token: newToken(), profile, fetched: 0 };
  const others = visits.places.filter((other) => other.invitation !== invitation);
  visits.places = [place, ...others].slice(0, MOST_KEPT);
  return visits.places[0];
}

export function noteOwnTable(invitation: string, code: string): void {
  const others = visits.own.filter((other) => other.invitation !== invitation);
  visits.own = [{ invitation, code }, ...others].slice(0, MOST_KEPT);
}
