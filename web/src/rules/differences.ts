import { player } from "../api/player.svelte";
import { ruleLine } from "./in-force";
import { inFull, type Options } from "./setup.svelte";

/** What sets some rules apart from Classic, among the given options, in the server's words. */
export function differences(rules: Options, among = player.catalogue.options): string {
  const changed = among.filter(({ id }) => inFull(rules)[id] !== inFull({})[id]);
  return changed.map((option) => ruleLine(option, rules[option.id])).join(" · ");
}
