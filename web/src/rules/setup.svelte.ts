/** The rules and levels that the next game starts with, remembered from the last. */
import { call } from "../api/transport";
import type { FamilyRules, Preset, Level, NewTable, RulesInForce } from "../api/messages";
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

/** The saved rules last chosen, or null for a preset. It tells apart those that play alike. */
export const lastChosen = stored("chosen-rules", { id: null as number | null });

/** Whether two sets of rules are the same game, whatever it is played to. */
function sameGame(options: Options, { options: other }: RulesInForce): boolean {
  return Object.entries(inFull(options)).every(
    ([id, value]) => id === "target" || other[id] === value,
  );
}

/** The one preset or saved set that these rules are, if any. */
export function identify(options: Options): { preset?: Preset; family?: FamilyRules } {
  const preset = player.catalogue.presets.find(({ rules }) => sameGame(options, rules));
  if (preset && lastChosen.id === null) return { preset };
  const alike = player.home.family_rules.filter(({ rules }) => sameGame(options, rules));
  const exact = alike.filter(({ rules }) => rules.target === inFull(options).target);
  const candidates = exact.length || preset ? exact : alike;
  const family = candidates.find(({ id }) => id === lastChosen.id) ?? candidates.at(0);
  return family ? { family } : { preset };
}

export function titleOf(options: Options): string {
  const { preset, family } = identify(options);
  return family?.name ?? preset?.title ?? "House rules";
}

export const hasPartners = (options: Options) => inFull(options).table === "partners";
