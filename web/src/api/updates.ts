import type { GameShown, ServerMessage, Snapshot } from "./messages";

/** What a socket sends in place of a snapshot in which only these fields have changed. */
interface Update extends Pick<Snapshot, "state" | "seconds_left" | "coach"> {
  type: "update";
  game: Pick<GameShown, "hand" | "you">;
}

/** A message, with an update filled in from the snapshot before it. */
export function inFull(message: ServerMessage | Update, last: Snapshot | null): ServerMessage {
  if (message.type !== "update") return message;
  if (!last?.game) throw new Error("An update came before any game");
  return { ...last, ...message, type: "snapshot", game: { ...last.game, ...message.game } };
}
