/** A stored game in a few words. */
import type { GameSummary } from "../api/messages";
import { capitalised, countOf, scoreLine } from "../app/words";

const KINDS: Record<string, string> = {
  daily: "Daily deal",
  practice: "Daily practice",
  challenge: "Challenge",
  "pass-and-play": "Pass and play",
  "own-bots": "Custom bot",
  rated: "Rated",
  board: "Duplicate board",
  import: "Imported",
};

const dateOf = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString("en-GB", { dateStyle: "medium" });

/** "Won, 512 to 340". */
export function outcomeOf({ won, left, finished, scores }: GameSummary): string {
  if (left) return "Left, which counts as a loss";
  const word = won === null ? (finished ? "Played" : "Unfinished") : won ? "Won" : "Lost";
  return scores.length ? `${word}, ${scoreLine(scores)}` : word;
}

export function aboutGame(game: GameSummary): string {
  const { opponents } = game;
  return [
    dateOf(game.started_at),
    KINDS[game.kind] ?? (game.compared && KINDS.challenge),
    game.rules_name,
    opponents !== "unknown" &&
      `against ${opponents === "people" ? opponents : capitalised(opponents)}`,
    countOf(game.hands, "hand"),
    !game.checkable && "real cards, not checkable",
    game.helped && "with hints or undo",
  ]
    .filter(Boolean)
    .join(" · ");
}
