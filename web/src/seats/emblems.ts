/** The emblems that people choose from. They are drawn as the bots' are, and look like none of them. */
import type { PersonShown } from "../api/messages";
import { disc, type Look } from "./bots";

type Name = NonNullable<PersonShown["emblem"]>;

const STEM = "M24 27c0 6-2 9-5 12h10c-3-3-5-6-5-12Z";
const PETALS = [
  [24, 15],
  [32.5, 21.2],
  [29.3, 31.3],
  [18.7, 31.3],
  [15.5, 21.2],
];

const DRAWINGS: Record<Name, Omit<Look, "name" | "tint">> = {
  spade: {
    ground: "#23263a",
    body: "M24 8c4 7 14 11 14 19 0 8-11 9-14 2-3 7-14 6-14-2 0-8 10-12 14-19Z",
    trim: STEM,
  },
  heart: {
    ground: "#b3232f",
    body: "M24 39C19 32 10 27 10 19c0-9 12-10 14-2 2-8 14-7 14 2 0 8-9 13-14 20Z",
    trim: "",
  },
  club: {
    ground: "#17614a",
    body: disc(24, 16, 7) + disc(16.5, 26, 7) + disc(31.5, 26, 7) + disc(24, 24, 4),
    trim: STEM,
  },
  diamond: { ground: "#b8500f", body: "M24 7l13 17-13 17-13-17Z", trim: "M24 17l5 7-5 7-5-7Z" },
  crown: {
    ground: "#6a2c91",
    body: "M12 31 9 15l9 7 6-11 6 11 9-7-3 16Z",
    trim: "M12 33h24v4H12Z",
  },
  bolt: { ground: "#0d5f78", body: "", trim: "M28 7 13 27h9l-3 14 16-21h-9Z" },
  cat: {
    ground: "#5b4636",
    body:
      "M12 11l8 6h8l8-6c5 20-2 27-12 27S7 31 12 11Z" +
      "M19 23a2 3 0 1 0 .1 0ZM29 23a2 3 0 1 0 .1 0Z",
    trim: "M21.5 30.5h5L24 34Z",
  },
  flower: {
    ground: "#a62d6b",
    body: PETALS.map(([x, y]) => disc(x, y, 6)).join(""),
    trim: disc(24, 24, 5),
  },
};

export const EMBLEMS = Object.keys(DRAWINGS) as Name[];

/** A name from a backup or another's device may be no emblem's. */
export function emblemOf(name: string | null | undefined): Look | undefined {
  const known = EMBLEMS.find((one) => one === name);
  return known && { name: known, tint: "#ffd983", ...DRAWINGS[known] };
}
