import { expect, test, vi } from "vitest";
import type { Parts } from "../api/messages";
import { settings } from "./settings.svelte";
import { worded } from "./terms";

vi.mock("./settings.svelte", () => ({ settings: { cookoutWords: false } }));

const text: Parts = {
  parts: [
    { name: "N", text: "North" },
    " can ",
    { name: "trump", text: "trump" },
    " over ",
    { name: "S", text: "South" },
    "'s ",
    { name: "trump_card", text: "trump" },
  ],
};

test("terms take the player's words and the table's names, and a name stays as written", () => {
  const table = { viewer: "S" as const, of: () => ({ name: "$& West trick" }) };
  expect(worded(text)).toBe("North can trump over South's trump");
  settings.cookoutWords = true;
  expect(worded(text, table)).toBe("$& West trick can cut over South's cut card");
});
