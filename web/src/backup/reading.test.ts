import { expect, test } from "vitest";
import { readBackup } from "./reading";

const TEXT = '{"name": "Zoë"}';

test.each(["utf8", "utf16le"] as const)("a file is read as %s", async (encoding) =>
  expect(await readBackup(new Blob([Buffer.from(`\ufeff${TEXT}`, encoding)]))).toBe(TEXT),
);

test("a file past the limit is refused unread", () =>
  expect(readBackup({ size: 100_000_001 } as Blob)).rejects.toThrow("at most 100 MB"));
