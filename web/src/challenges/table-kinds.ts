import ReviewLink from "../history/ReviewLink.svelte";
import type { TableKind } from "../tables/kinds";

export const CHALLENGE: TableKind = {
  purpose: () => "A challenge",
  summary: [ReviewLink],
  next: ({ coach }) => ({ text: "Compare results", href: `#/games/${coach?.game_id}/challenge` }),
};
