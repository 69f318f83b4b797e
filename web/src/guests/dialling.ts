/** One try at reaching a table's host. */
import type { DataConnection, Peer } from "peerjs";
import { greetHost, type Mismatch } from "./greeting";
import { type GuestKeys, newToken } from "./invitation";
import { Link } from "./link";
import { register } from "./meeting-point";

export type Failure = "no meeting point" | "no host" | "no path" | "impostor" | Mismatch;

const HOST_BYTES = 1_000_000;
/** For the meeting point, and then for the host. The meeting point holds an offer for about 5 s. */
const ANSWER_WITHIN = 7000;
const CONNECT_WITHIN = 18_000;

function opening(peer: Peer): Promise<boolean> {
  return new Promise((resolve) => {
    peer.once("open", () => resolve(true)).once("error", () => resolve(false));
    setTimeout(resolve, ANSWER_WITHIN, false);
  });
}

/** A link to the true host, who has been given the token, or else why there is none. */
export async function dial(keys: GuestKeys, token: () => string): Promise<Link | Failure> {
  let failure: Failure = "no meeting point";
  let peer: Peer | undefined;
  let link: Link | undefined;
  const timers = [setTimeout(() => link?.close(), CONNECT_WITHIN)];
  try {
    peer = await register(`spades-${newToken()}`, newToken());
    if (!(await opening(peer))) throw new Error(failure);
    failure = "no host";
    const connection: DataConnection = peer.connect(keys.address, {
      serialization: "raw",
      reliable: true,
    });
    const { close, opened } = (link = new Link(connection, HOST_BYTES));
    connection.peerConnection.addEventListener("signalingstatechange", function () {
      if (this.signalingState === "stable") failure = "no path";
    });
    peer.on("error", ({ type }) => type === "peer-unavailable" && close());
    timers.push(setTimeout(() => failure === "no host" && close(), ANSWER_WITHIN));
    await opened;
    timers.splice(1).forEach(clearTimeout);
    if (connection.open) failure = "no host";
    const refusal = await greetHost(link, keys, token);
    if (refusal) throw new Error((failure = refusal));
    peer.disconnect();
    return link;
  } catch {
    link?.close();
    peer?.destroy();
    return failure;
  } finally {
    timers.forEach(clearTimeout);
  }
}
