/** What a feature adds to its tables. The table itself knows no feature: see `src/table-kinds.ts`. */
import type { Component } from "svelte";
import type { Snapshot } from "../api/messages";
import type { Text } from "../api/transport";
import type { Action } from "../coach/words";
import type { Connection } from "./connection.svelte";

type Part = Component<{ snapshot: Snapshot }>;

export interface TableKind {
  /** What Home calls it, in place of its rules' title. */
  title?: string;
  /** What it is for, which stands under the hand's number. */
  purpose?(snapshot: Snapshot): string;
  /** The seal of its deals lies on the cloth until play begins. */
  sealed?: boolean;
  /** Its bots go by their seats' compass names. */
  compassNames?: boolean;
  costOfLeaving?: string;
  /** What everyone in its lobby should know. */
  notice?: string;
  /** The ways in, if not the server's. Null while there are none. */
  invite?(snapshot: Snapshot): { link: string; code: string } | null;
  /** What runs for as long as it is on screen, in the lobby and in play. */
  Beside?: Component<{ connection: Connection; snapshot: Snapshot }>;
  /** It plays a set run of short games, such as boards, and its lobby has no choices to make. */
  series?: { noun: string; length(snapshot: Snapshot): number; lobby: string; warning: string };
  /** A running note, in place of hints and the tracker. */
  guide?(snapshot: Snapshot): { label: string; note: Text; suggestion: Action | null } | null;
  /** Its buttons beside the coach's. `settled` is true once every card has been shown. */
  Tools?: Component<{ snapshot: Snapshot; settled: boolean }>;
  /** What it adds to each hand's summary. */
  summary?: Part[];
  /** The way on, beside Home, once its play is over. Without this or `Ending` it has a rematch. */
  next?(snapshot: Snapshot): { text: string; href: string };
  /** The whole foot of its last summary. */
  Ending?: Part;
}

let kinds: Record<string, TableKind> = {};

export function useKinds(all: Record<string, TableKind>): void {
  kinds = all;
}

export const kindOf = ({ kind }: { kind: string }): TableKind => kinds[kind] ?? {};
