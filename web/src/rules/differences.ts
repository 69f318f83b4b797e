import { player } from "../api/player.svelte";
import { worded } from "../app/words";
import { inFull, type Options } from "./setup.svelte";

/** What sets some rules apart from Classic, among the given options, in the server's words. */
export function differences(rules: Options, among = player.catalogue.options): string {
  const changed = among.filter(({ id }) => inFull(rules)[id] !== inFull({})[id]);
  const label = ({ id, choices }: (typeof changed)[0]) =>
    choices.find(({ value }) => value === rules[id])?.label ?? rules[id] ?? "empty";
  return worded(changed.map((option) => `${option.title}: ${label(option)}`).join(" · "));
}
