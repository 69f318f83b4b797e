import { expect, test, vi } from "vitest";
import type { Snapshot } from "../api/messages";
import { newsBetween } from "./news";

vi.mock("../app/settings.svelte", () => ({ settings: {} }));
vi.mock("../api/player.svelte", () => {
  const table = { id: "table", title: "Table", choices: [{ value: "two", label: "Two play" }] };
  return { player: { catalogue: { options: [table] } } };
});

const CLASSIC = { name: "Classic", target: 500, options: {}, in_force: { table: "four" } };

function table(ann: object, ben: object, rules: object = CLASSIC): Snapshot {
  const people = [
    { id: 1, name: "Ann", seat: "S", ...ann },
    { id: 2, name: "Ben", seat: "W", ...ben },
  ];
  return { me: 2, people, rules, turn_seconds: null } as Snapshot;
}

const usual = table({ host: true }, {});

test("a change of host is told both ways", () => {
  const lent = table({ lent_host: true }, { host: true });
  expect(newsBetween(usual, lent)).toBe("You are host until Ann is back.");
  expect(newsBetween(lent, usual)).toBe("Ann is the host now.");
  expect(newsBetween(usual, usual)).toBe("");
});

test("new rules are told, with the seat that they cost", () => {
  const duel = { name: "1v1", target: 300, options: { table: "two" }, in_force: { table: "two" } };
  expect(newsBetween(usual, table({ host: true }, { seat: null }, duel))).toBe(
    "New rules: 1v1 to 300. Table: Two play. You have no seat now.",
  );
});
