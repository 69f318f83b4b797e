import { expect, test } from "vitest";
import { restoreFrom } from "./reading";

test("a file past the limit is refused unread", () =>
  expect(restoreFrom({ size: 100_000_001 } as Blob)).rejects.toThrow("at most 100 MB"));
