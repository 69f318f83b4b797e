/** The rules and levels that the next game starts with, remembered from the last. */
import { call } from "../api/transport";
import type { Level, NewTable, RulesInForce } from "../api/messages";
import { player } from "../api/player.svelte";
import { go } from "../app/router.svelte";
import { stored } from "../app/stored.svelte";

export type Options = RulesInForce["options"];

export const setup = stored("setup", {
  /** An option that is left out is as in Classic. */
  rules: {} as Options,
  partner_level: "expert" as Level,
  opponent_level: "intermediate" as Level,
});

export async function openTable(extra: NewTable = {}): Promise<void> {
  const { code } = await call("create_table", { ...setup, ...extra });
  go(`/t/${code}`);
}

export const inFull = (options: Options): Options => ({
  ...player.catalogue.presets[0].rules.options,
  ...options,
});

/** Whether two sets of rules are the same game, whatever it is played to. */
function sameGame(options: Options, { options: other }: RulesInForce): boolean {
  return Object.entries(inFull(options)).every(
    ([id, value]) => id === "target" || other[id] === value,
  );
}

export const familyOf = (options: Options) =>
  player.home.family_rules.find(({ rules }) => sameGame(options, rules));
export const presetOf = (options: Options) =>
  player.catalogue.presets.find(({ rules }) => sameGame(options, rules));
export const titleOf = (options: Options) =>
  presetOf(options)?.title ?? familyOf(options)?.name ?? "House rules";
export const hasPartners = (options: Options) => inFull(options).table === "partners";
