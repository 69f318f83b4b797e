import ReviewLink from "../history/ReviewLink.svelte";
import type { TableKind } from "../tables/kinds";
import TableResult from "./TableResult.svelte";

export const RATED: TableKind = {
  title: "Rated",
  purpose: ({ rules }) => `Rated, to ${rules.target}`,
  sealed: true,
  costOfLeaving: "It counts as a loss in your rating.",
  summary: [TableResult, ReviewLink],
  next: ({ shared }) => ({ text: "Another game", href: shared ? "#/find" : "#/club" }),
};

export const BOARD: TableKind = {
  title: "Duplicate night",
  purpose: ({ event }) => `of ${event?.boards}`,
  costOfLeaving: "You cannot come back, or play these boards again.",
  series: {
    noun: "board",
    length: ({ event }) => event?.boards ?? 0,
    lobby: "A duplicate table",
    warning:
      "Starting uses up everyone’s one turn at these boards, and nobody can watch or join later.",
  },
  summary: [TableResult],
  next: ({ event }) => ({ text: "See the standings", href: `#/events/${event?.code}` }),
};
