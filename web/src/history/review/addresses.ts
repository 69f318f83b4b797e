import type { Seat } from "../../api/messages";

/** What a review's screens hand on to each other. */
export interface Context {
  /** The seat under review, if not the player's own. */
  seat?: Seat;
  /** The code of the table to go back to. */
  table?: string;
}

function query(fields: object): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

export const gameAddress = (id: string, context: Context) => `#/games/${id}${query(context)}`;

export const handAddress = (id: string, hand: number, context: Context, step?: number) =>
  `#/games/${id}/hands/${hand}${query({ ...context, step })}`;
