/** The PeerJS server through which two browsers find each other. No card passes through it. */
import type { Peer, ServerMessageType } from "peerjs";
import { meeting } from "../api/host";

const ECHO_EVERY = 4;
const SILENT_SECONDS = 9;
const RETRY_SECONDS = 3;

/** A new socket to the meeting point, under an id. */
export async function register(id: string, token: string): Promise<Peer> {
  const { Peer } = await import("peerjs");
  const { server, iceServers } = meeting!;
  const { protocol, hostname, port, pathname, searchParams } = new URL(server);
  const secure = protocol === "https:";
  return new Peer(id, {
    host: hostname,
    port: Number(port) || (secure ? 443 : 80),
    path: pathname,
    key: searchParams.get("key") ?? "peerjs",
    secure,
    token,
    config: { iceServers },
  });
}

export type Standing = "listening" | "unreachable" | "taken";

/** Holds an address through sleep and changes of network, until the returned function is called. */
export function holdAddress(
  { address, addressToken }: { address: string; addressToken: string },
  onpeer: (peer: Peer) => void,
  onstanding: (standing: Standing) => void,
): () => void {
  let peer: Peer | undefined;
  let [silence, wasHeard, isOver] = [0, false, false];
  let fault: Standing = "unreachable";

  /** A dead socket says nothing, and one that replaces another gets no welcome. So we ask. */
  const echo = () => peer?.socket.send({ type: "CANDIDATE", dst: address, payload: {} });

  async function renew() {
    // Unlike destroying it, this leaves its guests connected.
    peer?.disconnect();
    [silence, wasHeard, fault] = [0, false, "unreachable"];
    peer = await register(address, addressToken).catch(() => undefined);
    if (isOver) return peer?.destroy();
    if (!peer) return;
    peer.socket.on("message", ({ type }: { type: `${ServerMessageType}` }) => {
      if (type === "ID-TAKEN") onstanding((fault = "taken"));
      if (type !== "OPEN" && type !== "CANDIDATE") return;
      [silence, wasHeard] = [0, true];
      onstanding("listening");
    });
    onpeer(peer);
  }

  const watch = setInterval(() => {
    const patience = peer?.disconnected ? RETRY_SECONDS : SILENT_SECONDS;
    if (++silence < patience) return void (silence % ECHO_EVERY || echo());
    if (!wasHeard) onstanding(fault);
    void renew();
  }, 1000);
  void renew();

  return () => {
    isOver = true;
    clearInterval(watch);
    peer?.disconnect();
  };
}
