/** The last step of wording: the player's vocabulary, and the names at the table. */
import type { Seat } from "../api/messages";
import { player } from "../api/player.svelte";
import type { Text } from "../api/transport";
import { settings } from "./settings.svelte";

/** Each word as it is usually said, and at the cookout. */
const WORDS = {
  trick: ["trick", "book"],
  tricks: ["tricks", "books"],
  Trick: ["Trick", "Book"],
  Tricks: ["Tricks", "Books"],
  trump: ["trump", "cut"],
  trumps: ["trumps", "cuts"],
  Trump: ["Trump", "Cut"],
  trumped: ["trumped", "cut"],
  trumping: ["trumping", "cutting"],
  trump_card: ["trump", "cut card"],
  trump_cards: ["trumps", "cut cards"],
};

/** A word as this player says it. Here "trump" is the verb. */
export const term = (word: keyof typeof WORDS) => WORDS[word][Number(settings.cookoutWords)];

interface Names {
  viewer: Seat | null;
  of(seat: Seat): { name: string };
}

/** A text of the app's, for this player. At a table, other seats go by the names on show there. */
export function worded(text: Text | null | undefined, table?: Names): string {
  if (!text || typeof text === "string") return text ?? "";
  const words = text.parts.map((part) => {
    if (typeof part === "string") return part;
    switch (part.name) {
      case "N":
      case "E":
      case "S":
      case "W":
        return table && part.name !== table.viewer ? table.of(part.name).name : part.text;
      case "option":
        return worded(player.catalogue.options.find(({ id }) => id === part.text)?.title);
      case "jargon":
      case "squares":
        return part.text;
      default:
        return term(part.name);
    }
  });
  return words.join("");
}
