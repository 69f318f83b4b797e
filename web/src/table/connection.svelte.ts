import ReconnectingSocket from "partysocket/ws";
import type { ClientMessage, ServerMessage, Snapshot } from "../api/messages";
import { settings } from "../app/settings.svelte";
import { PACES } from "./beats";
import { Playback } from "./playback.svelte";

const PING_EVERY = 10_000;
const PHRASE_STAYS = 4000;
const PROBLEM_STAYS = 8000;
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
export class Connection {
  readonly playback = new Playback(() => PACES[settings.speed]);
  /** False from a lost socket until the next snapshot. */
  online = $state(true);
  /** The server's last refusal, for a few seconds or until the next message is sent. */
  problem = $state<string | null>(null);
  /** Whether the server has closed the socket for good; `problem` says why. */
  ended = $state(false);
  /** What each person has just said. */
  said = $state<Record<number, string>>({});
  /** When the turn timer runs out, by this device's clock. */
  deadline = $state<number | null>(null);

  #socket: ReconnectingSocket;
  #heartbeat = setInterval(() => this.#ping(), PING_EVERY);
  #heard = true;
  #problemTimer: ReturnType<typeof setTimeout> | undefined;
  #hush: Record<number, ReturnType<typeof setTimeout>> = {};
  /** The rest of a move of several actions, and the state that the last one answered. */
  #unsent: { actions: (number | string)[]; after: number } | null = null;

  constructor(code: string) {
    const address = `${location.origin.replace("http", "ws")}/api/tables/${code}/socket`;
    const whenServerIsUp = async () => {
      if (!this.online) await reachServer();
      return address;
    };
    // Nothing is queued while offline: a move made then would land on a table that has moved on.
    this.#socket = new ReconnectingSocket(whenServerIsUp, [], {
      minReconnectionDelay: 400,
      maxReconnectionDelay: 3000,
      connectionTimeout: 10_000,
      maxEnqueuedMessages: 0,
    });
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = ({ code }) => {
      this.online = false;
      this.ended ||= code >= FINAL_CLOSE;
      if (this.ended) this.#release();
    };
  }

  send(message: ClientMessage): void {
    this.problem = null;
    this.#socket.send(JSON.stringify(message));
  }

  /** Answer the state on show. Several actions, as in a pass, go one after another. */
  act(...actions: (number | string)[]): void {
    if (this.playback.shown) this.#act(actions, this.playback.shown.state);
  }

  close(): void {
    this.playback.stop();
    this.#release();
  }

  #release(): void {
    clearInterval(this.#heartbeat);
    this.#socket.onclose = null;
    this.#socket.close();
  }

  #act([action, ...actions]: (number | string)[], state: number): void {
    this.#unsent = actions.length ? { actions, after: state } : null;
    this.send({ type: "act", state, action });
  }

  #receive(message: ServerMessage): void {
    this.#heard = true;
    if (message.type === "snapshot") this.#show(message);
    if (message.type === "problem" && message.kind !== "stale") {
      this.problem = message.message;
      this.#unsent = null;
      clearTimeout(this.#problemTimer);
      this.#problemTimer = setTimeout(() => this.online && (this.problem = null), PROBLEM_STAYS);
    }
    if (message.type === "said") {
      this.said[message.person] = message.text;
      clearTimeout(this.#hush[message.person]);
      this.#hush[message.person] = setTimeout(() => delete this.said[message.person], PHRASE_STAYS);
    }
  }

  #show(snapshot: Snapshot): void {
    if (!this.online) this.problem = null;
    this.online = true;
    this.deadline =
      snapshot.seconds_left === null ? null : Date.now() + snapshot.seconds_left * 1000;
    this.playback.add(snapshot);
    if (this.#unsent && snapshot.state > this.#unsent.after) {
      if (snapshot.game?.you?.to_pass) this.#act(this.#unsent.actions, snapshot.state);
      else this.#unsent = null;
    }
  }

  /** A phone that wakes may hold a socket that is dead but not closed. */
  #ping(): void {
    if (this.#heard) this.#socket.send(JSON.stringify({ type: "ping" }));
    else this.#socket.reconnect();
    this.#heard = !this.#heard;
  }
}
