/** A house rule and its value, in the catalogue's words. */
import type { Option, RulesInForce } from "../api/messages";
import { player } from "../api/player.svelte";
import { worded } from "../app/terms";
import type { Options } from "./setup.svelte";

export const labelOf = ({ choices }: Option, chosen: Options[string]) =>
  choices.find(({ value }) => value === chosen)?.label ?? chosen ?? "empty";

/** "Board: At least 4 a side". */
export const ruleLine = (option: Option, value: Options[string]) =>
  `${worded(option.title)}: ${labelOf(option, value)}`;

/** The options that have an effect, each with its value. */
export const inForce = ({ in_force }: RulesInForce) =>
  player.catalogue.options
    .filter(({ id }) => id in in_force)
    .map((option) => ({ option, value: in_force[option.id] }));
