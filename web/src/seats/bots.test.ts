import { expect, test } from "vitest";
import { botAt } from "./bots";

test("no two bots share a name or an emblem", () => {
  const levels = ["beginner", "casual", "intermediate", "advanced", "expert"] as const;
  const bots = levels.flatMap((level) =>
    (["N", "E", "S", "W"] as const).map((seat) => botAt(seat, level)),
  );
  expect(new Set(bots.map(({ name }) => name)).size).toBe(20);
  expect(new Set(bots.map(({ body }) => body)).size).toBe(20);
});
