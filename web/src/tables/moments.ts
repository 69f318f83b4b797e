/** The turns of a hand that deserve a flourish. Each is one entry of `MOMENTS`. */
import type { GameShown, HandShown } from "../api/messages";
import type { Cue } from "../app/cues";
import { term } from "../app/terms";
import { bidLabel, capitalised } from "../app/words";
import type { Seating } from "../seats/seating";

interface Kind {
  /** The seats or sides of which it is true now. The moment comes when it first is. */
  holders(game: GameShown): string[];
  title(holder: string, hand: HandShown): string;
  /** A line under the title, given the holder's names. */
  line(names: string): string;
  /** Whether it is good news for the holder. */
  good: boolean;
  cue: Cue;
}

const bidOf = (holder: string, { seats }: HandShown) =>
  capitalised(bidLabel(seats.find(({ seat }) => seat === holder)!.bid));

/** The grandest first: when several come at once, its cue is the one that plays. */
const MOMENTS: Kind[] = [
  {
    holders: ({ hand, rules }) =>
      hand.sides.filter(({ tricks }) => tricks === rules.hand_size).map(({ side }) => side),
    title: () => "Boston!",
    line: (names) => `${names} took every ${term("trick")}`,
    good: true,
    cue: "boston",
  },
  {
    holders: ({ hand }) =>
      hand.sides.filter(({ sets }) => sets > 1 && hand.phase === "over").map(({ side }) => side),
    title: () => "Set again!",
    line: (names) => `${names} went down once too often`,
    good: false,
    cue: "set",
  },
  {
    holders: ({ hand }) => hand.sides.filter(({ blind }) => blind).map(({ side }) => side),
    title: (holder, { seats }) => seats.find(({ side, said }) => side === holder && said)!.said!,
    line: (names) => `${names} bid without looking`,
    good: true,
    cue: "nil",
  },
  {
    holders: ({ hand }) => (hand.thrown_in ? [hand.thrown_in.seat] : []),
    title: () => "Thrown in!",
    line: (names) => `${names} had no ${term("trump_cards")}`,
    good: true,
    cue: "set",
  },
  {
    holders: ({ hand }) =>
      hand.seats
        .filter(({ nil_alive }) => nil_alive && hand.phase === "over" && hand.last_trick)
        .map(({ seat }) => seat),
    title: (holder, hand) => `${bidOf(holder, hand)} made!`,
    line: (names) => `${names} took no ${term("tricks")}`,
    good: true,
    cue: "nil",
  },
  {
    holders: ({ hand }) => hand.sides.filter(({ is_set }) => is_set).map(({ side }) => side),
    title: () => "Set!",
    line: (names) => `${names} cannot make the bid`,
    good: false,
    cue: "set",
  },
  {
    holders: ({ hand }) =>
      hand.seats.filter(({ nil_alive }) => nil_alive === false).map(({ seat }) => seat),
    title: (holder, hand) => `${bidOf(holder, hand)} failed`,
    line: (names) => `${names} took a ${term("trick")}`,
    good: false,
    cue: "set",
  },
];

export interface Moment {
  kind: Kind;
  holder: string;
}

/** The moments of one step within a hand. */
export const momentsBetween = (before: GameShown, after: GameShown): Moment[] =>
  MOMENTS.flatMap((kind) =>
    kind
      .holders(after)
      .filter((holder) => !kind.holders(before).includes(holder))
      .map((holder) => ({ kind, holder })),
  );

export interface Banner {
  title: string;
  line: string;
  /** Whether the viewer has reason to cheer. */
  cheer: boolean;
}

export function bannerFor({ kind, holder }: Moment, hand: HandShown, seating: Seating): Banner {
  const { viewer, sides, seats } = seating;
  const names = seats.filter(({ seat }) => holder.includes(seat)).map(({ name }) => name);
  const theirs = !!viewer && !sides[0].side.includes(holder[0]);
  return {
    title: kind.title(holder, hand),
    line: kind.line(names.join(" and ")),
    cheer: kind.good !== theirs,
  };
}
