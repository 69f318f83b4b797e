import { expect, test } from "vitest";
import { codeIn } from "./code";

test.each([
  "UYSJRM",
  "https://cards.example/t/UYSJRM?fbclid=a/b",
  "cards.example/#/t/UYSJRM/",
  "HTTP://CARDS.EXAMPLE/T/UYSJRM",
  "Come and play: http://cards.example:7213/t/UYSJRM. Bring snacks/drinks",
])("the code is found in %s", (pasted) => {
  expect(codeIn(pasted)).toBe("UYSJRM");
});
