import ReviewLink from "../history/ReviewLink.svelte";
import type { TableKind } from "../tables/kinds";
import { hosted } from "./hosting.svelte";
import PlayedLink from "./PlayedLink.svelte";
import Serving from "./Serving.svelte";
import { FRANKLY, invite } from "./words";

/** A table on this phone. */
export const HOSTED: TableKind = {
  sealed: true,
  notice: `${FRANKLY} Keep Spades on screen while you play.`,
  costOfLeaving: "It closes for everyone, since your phone runs it.",
  invite({ code }) {
    const invitation = hosted.get(code)?.invitation;
    return invitation ? invite(invitation) : null;
  },
  Beside: Serving,
  summary: [ReviewLink],
};

/** The same table, as its guests have it. */
export const GUEST: TableKind = {
  sealed: true,
  notice: FRANKLY,
  invite: ({ code }) => invite(code),
  summary: [PlayedLink],
};
