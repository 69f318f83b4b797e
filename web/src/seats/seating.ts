/** Who sits where, and what each seat and side is called, from one viewer's chair. */
import type { Level, PersonShown, RulesInForce, Seat, Snapshot } from "../api/messages";
import { capitalised, SEAT_NAMES } from "../app/words";
import { botAt, type Look } from "./bots";
import { emblemOf } from "./emblems";

export type Place = "bottom" | "left" | "top" | "right";

export interface Occupant {
  name: string;
  /** A few words under the name: "Expert bot", "Away". */
  caption?: string;
  bot?: boolean;
  emblem?: Look;
  away?: boolean;
}

export interface SeatLabel extends Occupant {
  seat: Seat;
  place: Place;
  colour: string;
}

export interface SideLabel {
  side: string;
  name: string;
  colour: string;
}

export interface Seating {
  viewer: Seat | null;
  /** Clockwise from the bottom of the screen. */
  seats: SeatLabel[];
  /** The bottom seat's side first. */
  sides: SideLabel[];
  of(seat: Seat): SeatLabel;
}

const PLACES: Record<number, Place[]> = {
  2: ["bottom", "top"],
  3: ["bottom", "left", "right"],
  4: ["bottom", "left", "top", "right"],
};

/** A seat with no occupant given goes by its compass name, or "You". */
export function seating(
  rules: Pick<RulesInForce, "seats" | "sides">,
  viewer: Seat | null,
  occupants: Partial<Record<Seat, Occupant>> = {},
  bottom: Seat = viewer ?? "S",
): Seating {
  const first = rules.seats.indexOf(bottom);
  const order = [...rules.seats.slice(first), ...rules.seats.slice(0, first)];
  const sideOf = (seat: Seat) => rules.sides.find((side) => side.includes(seat))!;
  const sides = [...new Set(order.map(sideOf))];
  const colour = (side: string) => `var(--side-${sides.indexOf(side)})`;
  const seats = order.map((seat, index) => ({
    name: seat === viewer ? "You" : SEAT_NAMES[seat],
    ...occupants[seat],
    seat,
    place: PLACES[order.length][index],
    colour: colour(sideOf(seat)),
  }));

  function sideName(side: string): string {
    if (viewer && side.length > 1) return side.includes(viewer) ? "Us" : "Them";
    return seats.flatMap(({ seat, name }) => (side.includes(seat) ? name : [])).join(" & ");
  }

  return {
    viewer,
    seats,
    sides: sides.map((side) => ({ side, name: sideName(side), colour: colour(side) })),
    of: (seat) => seats.find((label) => label.seat === seat)!,
  };
}

interface Outlook {
  /** Bots go by their seats' names. */
  byCompass?: boolean;
  bottom?: Seat;
  /** The viewer's emblem, which a table of their own is never told. */
  emblem?: string;
}

/** The seating of a live table. A finished game keeps those who played it, wherever they sit now. */
export function seatingAt(
  { chairs, people, me, game, rules, one_device, own_bots }: Snapshot,
  { byCompass, bottom, emblem: own }: Outlook = {},
): Seating {
  function botIn(seat: Seat, level: Level | null): Occupant {
    const emblem = level ? botAt(seat, level) : undefined;
    const name = emblem && !byCompass ? emblem.name : SEAT_NAMES[seat];
    return { name, caption: `${capitalised(level ?? "")} bot`, bot: true, emblem };
  }

  function ownBotIn(seat: Seat): Occupant | undefined {
    const name = own_bots?.[seat];
    return name ? { name, caption: "Custom bot", bot: true } : undefined;
  }

  const emblemFor = (person?: PersonShown) =>
    emblemOf(person?.id === me ? (own ?? person.emblem) : person?.emblem);

  // Where one device goes round, nobody is "You".
  const viewer = one_device ? null : (game?.you?.seat ?? null);
  if (game?.played_by.length) {
    const players = game.played_by.map(({ seat, name, bot }): [Seat, Occupant] => [
      seat,
      (seat === viewer ? undefined : ownBotIn(seat)) ??
        (name
          ? {
              name: seat === viewer ? "You" : name,
              emblem: emblemFor(people.find((person) => person.name === name)),
            }
          : botIn(seat, bot)),
    ]);
    return seating(game.rules, viewer, Object.fromEntries(players), bottom);
  }
  const occupants = chairs.map(({ seat, person: id, bot }): [Seat, Occupant] => {
    const person = people.find((candidate) => candidate.id === id);
    if (!person) return [seat, ownBotIn(seat) ?? botIn(seat, bot)];
    const [alone, withBot] = person.away ? ["Away", "Away: bot plays"] : [undefined, "Bot plays"];
    return [
      seat,
      {
        name: id === me && !one_device ? "You" : person.name,
        caption: person.bot_playing ? withBot : alone,
        emblem: emblemFor(person),
        away: person.away,
        bot: person.bot_playing,
      },
    ];
  });
  return seating(game?.rules ?? rules, viewer, Object.fromEntries(occupants), bottom);
}

/** "You win", "They win", "Ann wins". */
export function victory({ sides }: Seating, winner: string): string {
  const { name } = sides.find(({ side }) => side === winner)!;
  const subject = name === "Us" ? "You" : name === "Them" ? "They" : name;
  return `${subject} ${winner.length > 1 || name === "You" ? "win" : "wins"}`;
}
