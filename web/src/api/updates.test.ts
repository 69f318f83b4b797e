import { expect, test } from "vitest";
import type { Snapshot } from "./messages";
import { inFull } from "./updates";

test("an update replaces the play, and keeps the rest of the last snapshot", () => {
  const game = { sheet: ["hand 1"], hand: "led", you: "waiting" };
  const last = { type: "snapshot", code: "ABC", state: 1, game } as unknown as Snapshot;
  const update = '{"type":"update","state":2,"game":{"hand":"followed","you":null}}';
  expect(inFull(JSON.parse(update), last)).toEqual({
    type: "snapshot",
    code: "ABC",
    state: 2,
    game: { sheet: ["hand 1"], hand: "followed", you: null },
  });
  expect(inFull({ type: "pong" }, last)).toEqual({ type: "pong" });
});
