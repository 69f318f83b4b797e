/** How a tournament's things are put to the reader. */
import type { DeskGame, PairStanding, TournamentSettings, TournamentShown } from "../api/messages";
import { points } from "../app/words";

export const FORMATS: Record<TournamentSettings["format"], string> = {
  qualifying: "Qualifying and a playoff",
  "round-robin": "Round robin",
  single: "Single elimination",
  double: "Double elimination",
  league: "League",
};

export const pairName = ({ pairs }: TournamentShown, pair: number) =>
  pairs[pair].players.join(" & ");

export function sideName(shown: TournamentShown, game: DeskGame, side: number): string {
  const pair = game.pairs[side];
  return pair === null ? game.sources[side] : pairName(shown, pair);
}

export const versus = (shown: TournamentShown, game: DeskGame) =>
  `${sideName(shown, game, 0)} v ${sideName(shown, game, 1)}`;

/** A side's score, or its walkover. */
export function scoreOf({ scores, winner, pairs }: DeskGame, side: number): string {
  if (scores) return points(scores[side]);
  return winner !== null && winner === pairs[side] ? "w/o" : "";
}

/** "To 250, in 40 minutes". */
export function stageLine({ settings }: TournamentShown, { stage }: DeskGame): string {
  const { target, minutes } = settings[stage];
  return `To ${target}${minutes ? `, in ${minutes} minutes` : ""}`;
}

const TIE_BREAKS = {
  between: "head to head",
  difference: "points difference",
  scored: "points scored",
  draw: "the order of the draw",
};

export const tieLine = ({ split_by, played }: PairStanding) =>
  split_by.length && played
    ? `Tie split by ${split_by.map((name) => TIE_BREAKS[name]).join(", then ")}`
    : "";

export const dayOf = (day: string) =>
  new Date(`${day}T12:00`).toLocaleDateString("en-GB", {
    weekday: "short",
    day: "numeric",
    month: "short",
  });
