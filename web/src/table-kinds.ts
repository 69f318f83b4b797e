/** Each kind of table, by the app's name for it, from the feature that it belongs to. */
import ChallengeLink from "./challenges/ChallengeLink.svelte";
import { CHALLENGE } from "./challenges/table-kinds";
import { BOARD, RATED } from "./club/table-kinds";
import { DAILY, PRACTICE } from "./daily/table-kinds";
import { GUEST, HOSTED } from "./guests/table-kinds";
import ReviewLink from "./history/ReviewLink.svelte";
import { RETRY } from "./history/table-kinds";
import { LESSON } from "./learn/table-kinds";
import { PASS_AND_PLAY } from "./pass-and-play/table-kinds";
import type { TableKind } from "./tables/kinds";

export const TABLE_KINDS: Record<string, TableKind> = {
  play: { sealed: true, summary: [ReviewLink, ChallengeLink] },
  "own-bots": { sealed: true, summary: [ReviewLink] },
  "pass-and-play": PASS_AND_PLAY,
  hosted: HOSTED,
  guest: GUEST,
  retry: RETRY,
  daily: DAILY,
  practice: PRACTICE,
  lesson: LESSON,
  challenge: CHALLENGE,
  rated: RATED,
  board: BOARD,
};
