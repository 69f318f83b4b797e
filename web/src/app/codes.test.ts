import { expect, test } from "vitest";
import { codeIn, type CodeKind, CODES } from "./codes";

const CHALLENGE = "https://ann.example/spades/#/challenge/eJx-a_9A";
const RECOVERY = "ABCD-EFGH-JKMN-PQRS-TUVW";
const PASTED = {
  "/t/UYSJRM": [
    "UYSJRM",
    " uys jrm\n",
    "Table code: UYS-JRM.",
    "SPADES! Join us at UYSJRM tonight",
    "https://cards.example/t/UYSJRM?fbclid=a/b",
    "cards.example/#/t/UYSJRM/",
    "HTTP://CARDS.EXAMPLE/T/UYSJRM",
    "> https://cards.example/t/UYS\r\n> JRM",
    "Come and play: http://cards.example:7213/t/UYSJRM. Bring snacks/drinks",
  ],
  "/t/ABCDEFGHJKMN": ["Come! https://ann.example/spades/#/t/ABCD-EFGH-JKMN."],
  "/events/ABCDEFGH": [
    "abcd efgh",
    "https://example.org/?fbclid=a/b#/events/ABCDEFGH?utm=c/d",
    "https://example.org/#/events/ABCDEFGH/boards/2",
  ],
  "/find/ABCDEFGHJK": ["abcde fghjk", "<https://example.org/#/find/ABCDEFGHJK>"],
  "/devices/ABCDEFGHJKMN": ["abcd–efgh–jkmn", " https://example.org/#/devices/ABCD-EFGH-JKMN/\n"],
  "/devices/ABCDEFGHJKMNPQRSTUVW": [
    RECOVERY.toLowerCase(),
    `\uFEFFSpades recovery code: ${RECOVERY}\r\nhttps://example.org/#/devices/${RECOVERY}\r\n`,
  ],
  "/challenge/eJx-a_9A": [
    CHALLENGE,
    `Beat this (${CHALLENGE}).`,
    `<${CHALLENGE}>`,
    "> https://ann.example/spades/#/chal\r\n> lenge/eJx-\r\n> a_9A\r\n",
    `https://mail.example/?url=${encodeURIComponent(CHALLENGE)}&data=100%`,
    CHALLENGE.replace("spades", "challenge"),
  ],
};

test.each(Object.entries(PASTED).flatMap(([path, texts]) => texts.map((text) => [text, path])))(
  "%j leads to %s",
  (pasted, path) => {
    const found = codeIn(pasted);
    expect(`${found?.kind.path}/${found?.code}`).toBe(path);
  },
);

test.each(["", "nonsense", "UYSJR", "https://ann.example/#/challenge/"])(
  "there is no code in %j",
  (pasted) => expect(codeIn(pasted)).toBeUndefined(),
);

test("a link says which site it was for", () => {
  expect(codeIn("Come: http://cards.example:7213/t/UYSJRM")?.origin).toBe(
    "http://cards.example:7213",
  );
  expect(codeIn("https://a.example/my/spades/#/t/ABCDEFGHJKMN")?.origin).toBe(
    "https://a.example/my/spades",
  );
});

test("no two kinds of a server's codes have the same length", () => {
  const lengths = Object.values<CodeKind>(CODES).flatMap(({ lengths = [], needsNoServer }) =>
    needsNoServer ? [] : lengths,
  );
  expect(new Set(lengths).size).toBe(lengths.length);
});
