import ReviewLink from "../history/ReviewLink.svelte";
import type { TableKind } from "../tables/kinds";

export const PASS_AND_PLAY: TableKind = { sealed: true, summary: [ReviewLink] };
