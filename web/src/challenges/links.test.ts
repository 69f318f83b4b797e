import { expect, test } from "vitest";
import { tokenIn } from "./links";

const LINK = "https://ann.example/spades/#/challenge/eJx-a_9A";

test.each([
  LINK,
  `Beat this (${LINK}).`,
  `<${LINK}>`,
  "> https://ann.example/spades/#/chal\r\n> lenge/eJx-\r\n> a_9A\r\n",
  `https://mail.example/?url=${encodeURIComponent(LINK)}&data=100%`,
  LINK.replace("spades", "challenge"),
])("the token is found in %j", (pasted) => expect(tokenIn(pasted)).toBe("eJx-a_9A"));

test.each(["", "https://ann.example/t/ABC234", "https://ann.example/#/challenge/"])(
  "there is none in %j",
  (pasted) => expect(tokenIn(pasted)).toBeUndefined(),
);
