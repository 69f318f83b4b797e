/** The page's one way to the app. Screens do not know which host answers. */
import type { ClientMessage, Operations, Parts, Problem, ServerMessage } from "./messages";

export type Operation = keyof Operations;
export type Arguments<Name extends Operation> = Operations[Name]["arguments"];
export type Reply<Name extends Operation> = Operations[Name]["reply"];
/** Words from the app, which `worded` makes ready to show. */
export type Text = string | Parts;

/** A request that failed, with a sentence for the player. */
export class Refusal extends Error {
  constructor(
    readonly text: Text,
    readonly kind: Problem["kind"] | "offline",
  ) {
    super(typeof text === "string" ? text : kind);
  }
}

/** What a table's channel reports. It reconnects by itself, and a snapshot says that it is back. */
export interface Listener {
  onmessage(message: ServerMessage): void;
  /** After a `final` loss it will not reconnect, and `why` or the last message says why. */
  onlost(final: boolean, why?: string): void;
}

export interface Channel {
  /** A message sent while the channel is down is dropped: the table will have moved on. */
  send(message: ClientMessage): void;
  close(): void;
}

/** A host of the app. Its `call` throws a `Refusal`. */
export interface Transport {
  call(name: Operation, args: object): Promise<unknown>;
  openChannel(code: string, listener: Listener): Channel;
}

let transport: Transport;

/** Choose the host, before anything is asked of it. */
export function useTransport(chosen: Transport): void {
  transport = chosen;
}

/** Run one of the app's operations. Throws a `Refusal`. */
export function call<Name extends Operation>(
  name: Name,
  ...[args]: object extends Arguments<Name> ? [Arguments<Name>?] : [Arguments<Name>]
): Promise<Reply<Name>> {
  return transport.call(name, args ?? {}) as Promise<Reply<Name>>;
}

/** Follow a table. The first message is its snapshot. */
export function openChannel(code: string, listener: Listener): Channel {
  return transport.openChannel(code, listener);
}
