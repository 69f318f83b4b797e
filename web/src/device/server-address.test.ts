import { expect, test } from "vitest";
import { addressIn } from "./server-address";

test.each([
  ["Join me: https://spades.example.org/t/ABC234.", "https://spades.example.org/t/ABC234"],
  ["  Spades.Example.org ", "https://spades.example.org/"],
  ["192.168.1.5:7213", "http://192.168.1.5:7213/"],
  ["localhost:7213/t/abc234", "http://localhost:7213/t/abc234"],
  ["ABC234", null],
  ["javascript:alert(1)", null],
  ["", null],
])("%j is read as %j", (typed, address) => expect(addressIn(typed)).toBe(address));
