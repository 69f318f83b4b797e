import type { Snapshot } from "../../api/messages";

/** What a table is for, where that is not an ordinary game. It stands under the hand's number. */
export function purposeOf({ kind, coach, event, rules }: Snapshot): string | undefined {
  return {
    daily: `of ${coach?.last_hand}, daily`,
    practice: `of ${coach?.last_hand}, practice`,
    challenge: "A challenge",
    rated: `Rated, to ${rules.target}`,
    board: `of ${event?.boards}`,
    retry: "A second try",
    lesson: "A lesson",
  }[kind];
}
