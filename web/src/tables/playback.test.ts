import { beforeEach, expect, test, vi } from "vitest";
import type { HandShown, Snapshot, TrickShown } from "../api/messages";
import { PACES } from "./beats";
import { Playback } from "./playback.svelte";

const PACE = PACES.normal;
const LAST_TRICK = { number: 13, winner: "E" } as TrickShown;

/** A snapshot for South, with only the fields that playback reads. */
function snapshot(state: number, hand: Partial<HandShown>): Snapshot {
  const shown = {
    number: 1,
    phase: "play",
    seats: [],
    sides: [],
    trick: null,
    last_trick: { number: 12 },
  };
  const game = { number: 1, you: { seat: "S", legal: [] }, hand: { ...shown, ...hand } };
  return { state, game } as unknown as Snapshot;
}

function showing(first: Snapshot): Playback {
  const playback = new Playback(() => PACE);
  playback.add(first);
  vi.runAllTimers();
  return playback;
}

beforeEach(() => void vi.useFakeTimers());

test("the player's own card shows at once, and each other seat's after a pause", () => {
  const playback = showing(snapshot(1, { turn: "S" }));
  (["W", "N", "E"] as const).forEach((turn, index) => playback.add(snapshot(index + 2, { turn })));
  expect(playback.shown?.state).toBe(2);
  vi.advanceTimersByTime(PACE.move);
  expect([playback.shown?.state, playback.settled]).toEqual([3, false]);
  vi.advanceTimersByTime(PACE.move);
  expect([playback.shown?.state, playback.settled]).toEqual([4, true]);
});

test("a skip ends one pause, and no more", () => {
  const playback = showing(snapshot(1, { turn: "S" }));
  (["W", "N", "E"] as const).forEach((turn, index) => playback.add(snapshot(index + 2, { turn })));
  playback.skip();
  expect(playback.shown?.state).toBe(3);
});

test("the thirteenth trick stays in view before the hand is scored", () => {
  const playback = showing(snapshot(1, { turn: "S" }));
  playback.add(snapshot(2, { phase: "over", turn: null, last_trick: LAST_TRICK }));
  vi.advanceTimersByTime(PACE.read - 1);
  expect(playback.shown?.game?.hand).toMatchObject({ phase: "play", trick: LAST_TRICK });
  vi.advanceTimersByTime(1);
  expect(playback.shown?.game?.hand).toMatchObject({ phase: "over", trick: null });
  expect(playback.settled).toBe(false);
  vi.advanceTimersByTime(PACE.gather);
  expect(playback.settled).toBe(true);
});

test("a snapshot that arrives late does not take the table backwards", () => {
  const playback = showing(snapshot(5, { turn: "S" }));
  playback.add(snapshot(4, { turn: "E" }));
  vi.runAllTimers();
  expect(playback.shown?.state).toBe(5);
});

test("a snapshot that comes again after a reconnect does not replay its trick", () => {
  const playback = showing(snapshot(2, { turn: "E", last_trick: LAST_TRICK }));
  playback.add(snapshot(2, { turn: "E", last_trick: LAST_TRICK }));
  expect([playback.shown?.game?.hand.trick, playback.settled]).toEqual([null, true]);
});

test("a page that falls far behind skips ahead", () => {
  const playback = showing(snapshot(1, { turn: "W" }));
  for (let state = 2; state <= 30; state++) playback.add(snapshot(state, { turn: "W" }));
  expect(playback.shown?.state).toBeGreaterThan(20);
});
