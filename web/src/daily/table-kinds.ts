import ReviewLink from "../history/ReviewLink.svelte";
import type { TableKind } from "../tables/kinds";

const dated = (purpose: string, text: string): TableKind => ({
  purpose: ({ coach }) => `of ${coach?.last_hand}, ${purpose}`,
  summary: [ReviewLink],
  next: ({ coach }) => ({ text, href: `#/daily/${coach?.day}` }),
});

export const DAILY = dated("daily", "See your result");
export const PRACTICE = dated("practice", "Back to the daily");
