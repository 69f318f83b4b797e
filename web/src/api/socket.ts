import ReconnectingSocket from "partysocket/ws";
import type { ClientMessage, Snapshot } from "./messages";
import type { Channel, Listener } from "./transport";
import { inFull } from "./updates";

const PING_EVERY = 10_000;
/** A close code from here up means that the server does not want us back. */
const FINAL_CLOSE = 4000;

/**
 * Throws while the server is down. Firefox waits longer after each socket that fails, so one is
 * tried only when it should open. A 503 is the server itself, with trouble that it will explain.
 */
async function reachServer(): Promise<void> {
  const { ok, status } = await fetch("/healthz", { signal: AbortSignal.timeout(PING_EVERY) });
  if (!ok && status !== 503) throw new Error(`The server is down: ${status}`);
}

/** One table's socket, kept open through sleep and lost networks. */
export class TableSocket implements Channel {
  #socket: ReconnectingSocket;
  #heartbeat = setInterval(() => this.#ping(), PING_EVERY);
  #heard = true;
  #lost = false;
  #snapshot: Snapshot | null = null;

  constructor(code: string, listener: Listener) {
    const address = `${location.origin.replace("http", "ws")}/api/tables/${code}/socket?updates&terms`;
    const whenServerIsUp = async () => {
      if (this.#lost) await reachServer();
      return address;
    };
    this.#socket = new ReconnectingSocket(whenServerIsUp, [], {
      minReconnectionDelay: 400,
      maxReconnectionDelay: 3000,
      connectionTimeout: 10_000,
      maxEnqueuedMessages: 0,
    });
    this.#socket.onmessage = (event) => {
      [this.#heard, this.#lost] = [true, false];
      const message = inFull(JSON.parse(event.data), this.#snapshot);
      if (message.type === "snapshot") this.#snapshot = message;
      listener.onmessage(message);
    };
    this.#socket.onclose = ({ code }) => {
      this.#lost = true;
      if (code >= FINAL_CLOSE) this.close();
      listener.onlost(code >= FINAL_CLOSE);
    };
  }

  send(message: ClientMessage): void {
    this.#socket.send(JSON.stringify(message));
  }

  close(): void {
    clearInterval(this.#heartbeat);
    this.#socket.onclose = null;
    this.#socket.close();
  }

  /** A phone that wakes may hold a socket that is dead but not closed. */
  #ping(): void {
    if (this.#heard) this.send({ type: "ping" });
    else this.#socket.reconnect();
    this.#heard = !this.#heard;
  }
}
