/** The rules and levels that the next game starts with, remembered from the last. */
import { untrack } from "svelte";
import { call } from "../api/transport";
import type { FamilyRules, Preset, Level, NewTable, RulesInForce } from "../api/messages";
import { player } from "../api/player.svelte";
import { go } from "../app/router.svelte";
import { stored } from "../app/stored.svelte";

export type Options = RulesInForce["options"];
/** The id of the saved set that was picked, or null for none. It tells apart sets that play alike. */
export type Picked = number | null;

export const setup = stored("setup", {
  /** An option that is left out is as in Classic. */
  rules: {} as Options,
  partner_level: "expert" as Level,
  opponent_level: "intermediate" as Level,
  /** Empty unless each bot has a level of its own. */
  seat_levels: {} as Record<string, Level>,
});

/** The set that was picked for the next game, with the options that it had then. */
export const picked = stored("chosen-rules", {
  id: null as Picked,
  options: null as Options | null,
});

export async function openTable(extra: NewTable = {}): Promise<void> {
  const { code } = await call("create_table", { ...setup, ...extra });
  go(`/t/${code}`);
}

export const inFull = (options: Options): Options => ({
  ...player.catalogue.presets[0].rules.options,
  ...options,
});

export const hasPartners = (options: Options) => inFull(options).table === "partners";

const savedSet = (id: Picked) => player.home.family_rules.find((saved) => saved.id === id);

export function pick(id: Picked = null): void {
  Object.assign(picked, { id, options: savedSet(id)?.rules.options ?? null });
}

/** Whether two sets of rules are the same game, whatever it is played to. */
function sameGame(options: Options, other: Options): boolean {
  return Object.entries(inFull(options)).every(
    ([id, value]) => id === "target" || other[id] === value,
  );
}

/**
 * The preset or the saved sets that these rules are. Without a set that was picked, those are the
 * sets with these very options, or else the only one that differs just in its target.
 */
export function identify(options: Options, id?: Picked): { preset?: Preset; sets: FamilyRules[] } {
  const { target } = inFull(options);
  const preset = player.catalogue.presets.find(({ rules }) => sameGame(options, rules.options));
  const alike = player.home.family_rules.filter(({ rules }) => sameGame(options, rules.options));
  const exact = alike.filter(({ rules }) => rules.target === target);
  const chosen = (preset ? exact : alike).find((saved) => saved.id === id);
  if (chosen) return { sets: [chosen] };
  if (preset && (id === null || preset.rules.target === target || !exact.length))
    return { preset, sets: [] };
  return { sets: exact.length || alike.length > 1 ? exact : alike };
}

/** Only the next game's own rules go by the set that was picked for it. */
export function titleOf(options: Options, id = options === setup.rules ? picked.id : undefined) {
  const { preset, sets } = identify(options, id);
  const names = sets.length <= 2 && sets.map(({ name }) => name).join(" or ");
  return names || (preset?.title ?? "House rules");
}

/** If the next game's set was changed, or forgotten for one like it, the game takes on all of that. */
function followPicked(): void {
  const { id, options } = picked;
  const [named] = identify(setup.rules, id).sets;
  const inUse = options && sameGame(setup.rules, options);
  const now = (inUse && savedSet(id)) || named;
  if (inUse && now && JSON.stringify(now.rules.options) !== JSON.stringify(options))
    setup.rules = { ...now.rules.options };
  pick(now?.id);
}

$effect.root(() => {
  // Only sets that were just fetched are followed: another tab's may be newer than those here.
  $effect(() => void (player.catalogue && player.home.family_rules && untrack(followPicked)));
});
