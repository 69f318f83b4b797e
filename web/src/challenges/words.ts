import type { ChallengeResult } from "../api/messages";
import { points } from "../app/words";

/** "won, 512 to 340". */
export const outcome = ({ won, score, rival_score, helped }: ChallengeResult) =>
  `${won ? "won" : "lost"}, ${points(score)} to ${points(rival_score)}` +
  (helped ? ", with hints or undo" : "");
