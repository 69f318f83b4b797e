import { onDestroy } from "svelte";
import { call } from "../../api/transport";
import type { GameDetail, ReviewProgress, Seat } from "../../api/messages";
import { Task } from "../../api/task.svelte";
import { SEAT_NAMES } from "../../app/words";
import { botAt } from "../../seats/bots";
import { seating, type Seating } from "../../seats/seating";

interface Wanted {
  id: string;
  seat?: Seat;
  /** The hand to review before the others. */
  first?: number;
}

/** A game's review, which grows hand by hand for as long as its screen is open. */
export class Reviewing extends Task {
  value = $state.raw<ReviewProgress>();
  #wanted: () => Wanted;
  #open = true;

  constructor(wanted: () => Wanted) {
    super();
    this.#wanted = wanted;
    onDestroy(() => (this.#open = false));
    void this.load();
  }

  load(): Promise<void> {
    const { id, ...fields } = this.#wanted();
    return this.run(async () => {
      // The app holds each request until there is news, so this does not spin.
      while (this.#open && !this.value?.done) {
        this.value = await call("get_review", { game_id: id, ...fields });
      }
    });
  }

  hand(number: number) {
    return this.value?.review.hands.find((hand) => hand.number === number);
  }
}

/** Who sat where in a stored game, with the reviewed seat at the bottom. */
export function seatingOf(
  { rules, names, bots, levels, summary }: GameDetail,
  bottom?: Seat,
): Seating {
  const botIn = (seat: Seat) => {
    const level = levels[seat];
    const emblem = level && botAt(seat, level);
    return { name: emblem?.name ?? SEAT_NAMES[seat], caption: names[seat], bot: true, emblem };
  };
  const viewer = summary.own ? summary.seat : null;
  const occupants = rules.seats.map((seat) => [
    seat,
    bots.includes(seat) ? botIn(seat) : { name: seat === viewer ? "You" : names[seat] },
  ]);
  return seating(rules, viewer, Object.fromEntries(occupants), bottom);
}
