import { expect, test } from "vitest";
import type { Seat } from "../api/messages";
import { seating, victory } from "./seating";

const PARTNERS = { seats: [..."NESW"] as Seat[], sides: ["NS", "EW"] };

test("the viewer sits at the bottom, and play runs clockwise from there", () => {
  const { seats, sides } = seating(PARTNERS, "W");
  expect(seats.map(({ seat, place }) => `${seat} ${place}`)).toEqual([
    "W bottom",
    "N left",
    "E top",
    "S right",
  ]);
  expect(sides.map(({ side, name }) => `${side} ${name}`)).toEqual(["EW Us", "NS Them"]);
});

test("the winner is named from where the viewer sits", () => {
  expect(victory(seating(PARTNERS, "S"), "NS")).toBe("You win");
  expect(victory(seating(PARTNERS, "S"), "EW")).toBe("They win");
  expect(victory(seating(PARTNERS, null, { N: { name: "Ann" } }), "NS")).toBe("South & Ann win");
  expect(victory(seating({ seats: ["N", "S"], sides: ["N", "S"] }, "S"), "N")).toBe("North wins");
});
