import { memory } from "../coach/memory";
import type { TableKind } from "../tables/kinds";
import ReviewLink from "./ReviewLink.svelte";

export const RETRY: TableKind = {
  purpose: () => "A second try",
  summary: [ReviewLink],
  next: ({ code }) =>
    memory.retry.code === code
      ? { text: "Back to the review", href: memory.retry.from }
      : { text: "Your games", href: "#/history" },
};
