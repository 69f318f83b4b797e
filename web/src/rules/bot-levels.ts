/** The seats and levels of the next game's bots. */
import type { Level, Preset, Seat } from "../api/messages";
import { player } from "../api/player.svelte";
import { hasPartners, inFull, setup, type Options } from "./setup.svelte";

export function seatsUnder(options: Options): Seat[] {
  const alike = ({ rules }: Preset) => rules.options.table === inFull(options).table;
  return player.catalogue.presets.find(alike)!.rules.seats;
}

const opponentSeats = () =>
  seatsUnder(setup.rules).filter(
    (seat) => seat !== "S" && !(hasPartners(setup.rules) && seat === "N"),
  );

/** The level that the next game counts as being against: that of its weakest opponent. */
export function opponentLevel(): Level | undefined {
  const levels = opponentSeats().map((seat) => setup.seat_levels[seat] ?? setup.opponent_level);
  return player.catalogue.levels.find((level) => levels.includes(level));
}

export function setOpponents(level: Level): void {
  setup.opponent_level = level;
  for (const seat of opponentSeats())
    if (seat in setup.seat_levels) setup.seat_levels[seat] = level;
}
