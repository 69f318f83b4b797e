import type { Problem } from "./messages";

/** A request that failed, with a sentence for the player. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly kind: Problem["kind"] | "offline",
  ) {
    super(message);
  }
}

/** Ask the server, at a path under /api. Throws a `Refusal`. */
export async function api<Reply = void>(
  method: string,
  path: string,
  body?: object,
): Promise<Reply> {
  let response, reply;
  try {
    response = await fetch(`/api${path}`, {
      method,
      headers: body && { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    reply = response.status === 204 ? undefined : await response.json();
  } catch {
    throw new Refusal("The server cannot be reached. Is Spades still running?", "offline");
  }
  if (!response.ok) throw new Refusal(reply.message, reply.kind);
  return reply;
}
