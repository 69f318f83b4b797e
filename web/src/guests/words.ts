import { linkTo } from "../app/router.svelte";
import type { Failure } from "./dialling";

export const FRANKLY =
  "The host’s phone holds the cards. The players and the meeting point that connects them learn one another’s network address.";

export const LACKING =
  "This browser cannot connect to other phones. Try another browser, or turn on WebRTC.";

export const HOST_TROUBLES = {
  unreachable: "Friends cannot reach you: the meeting point does not answer. Check your internet.",
  taken: "Friends cannot reach you: another page holds this table’s address. Trying again…",
  old: "A friend has a newer Spades. Go to Home and choose Update, then come back.",
  lacking: LACKING,
};

/** Why a guest has no link to the host, and what to try. */
export function guestTrouble(failure: Failure | "lost", name?: string): string {
  const phone = `${name ?? "the host"}’s phone`;
  return {
    lost: `Waiting for ${phone}… Your game is saved.`,
    "no meeting point": "The meeting point does not answer. Check your internet. Trying again…",
    "no host": name
      ? `Waiting for ${phone}. Ask them to open this table in Spades.`
      : "No table answers to this code. Check it, and ask the host to keep the table on screen.",
    "no path": `Your network cannot connect to ${phone}. Try the same Wi-Fi, or their hotspot.`,
    impostor: `A page that is not ${phone} answered, and was told nothing. Trying again…`,
    "old host": `Spades on ${phone} is older than yours. They must choose Update on its Home.`,
    "old guest": "Your Spades is older than the host’s. Go to Home, choose Update, and come back.",
  }[failure];
}

/** The ways in to a table. The site may be in a folder, so the link has this page's path. */
export const invite = (invitation: string) => ({
  link: linkTo(`/t/${invitation}`, new URL(".", location.href).href.slice(0, -1)),
  code: invitation.replace(/(.{4})\B/g, "$1-"),
});
