import type { Milestone } from "../api/messages";
import { term } from "../app/terms";
import { capitalised } from "../app/words";

/** A milestone's name, and what it takes. */
export function describe(id: Milestone["id"]): { title: string; how: string } {
  switch (id) {
    case "nil":
      return { title: "A first nil", how: `Bid nil, and take no ${term("trick")}` };
    case "blind-nil":
      return { title: "A blind nil", how: "Make a nil that you bid without looking" };
    case "boston":
      return { title: "A Boston", how: `Your side takes every ${term("trick")} of a hand` };
    case "comeback":
      return { title: "A comeback", how: "Win from 200 behind" };
    case "flawless":
      return {
        title: "A game without a mistake",
        how: "Play without help, and have its review find none",
      };
    case "week":
      return { title: "A week of dailies", how: "Finish the daily deal seven days running" };
    default:
      return { title: `A win against ${capitalised(id)}`, how: "Without hints or undo" };
  }
}
