/**
 * How a link begins. The guest knocks, the host proves itself, and only then does the guest say who
 * it is. Every release must be able to read the first two, to learn who has to update.
 */
import type { GuestKeys, HostKeys } from "./invitation";
import type { Link } from "./link";

/** Raise this when a page could no longer play with the last release's. A test watches for that. */
export const PROTOCOL = 1;

type Ends = Pick<Link, "ends" | "send" | "receive">;
export type Mismatch = "old host" | "old guest";

const mismatch = (host: number, guest: number) => (host < guest ? "old host" : "old guest");

/** Returns nothing once the host has been given the token. */
export async function greetHost(
  link: Ends,
  keys: GuestKeys,
  token: () => string,
): Promise<Mismatch | "impostor" | undefined> {
  const ends = link.ends("guest");
  link.send(JSON.stringify({ knock: await keys.knock(ends), protocol: PROTOCOL }));
  const answer = await link.receive();
  try {
    const { proof, protocol } = JSON.parse(answer);
    if (!(await keys.isHost(proof, ends))) return "impostor";
    if (protocol !== PROTOCOL) return mismatch(protocol, PROTOCOL);
  } catch {
    return "impostor";
  }
  link.send(token());
}

/** The guest's token. Throws for a stranger, who has then learnt nothing. */
export async function greetGuest(
  link: Ends,
  keys: HostKeys,
  onmismatch: (mismatch: Mismatch) => void,
): Promise<string> {
  const { knock, protocol } = JSON.parse(await link.receive());
  const ends = link.ends("host");
  if (knock !== (await keys.knock(ends))) throw new Error("They have no invitation");
  link.send(JSON.stringify({ proof: await keys.prove(ends), protocol: PROTOCOL }));
  if (protocol !== PROTOCOL) onmismatch(mismatch(PROTOCOL, protocol));
  const token = await link.receive();
  if (!/^[\da-f]{32}$/.test(token)) throw new Error("That is no token");
  return token;
}
