import { expect, test } from "vitest";
import { readBackup } from "./reading";

test("a file past the limit is refused unread", () =>
  expect(readBackup({ size: 100_000_001 } as Blob)).rejects.toThrow("at most 100 MB"));
