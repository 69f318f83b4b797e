/** The host's page passes texts between each guest and the app, which decides all that they may do. */
import type { DataConnection } from "peerjs";
import { SvelteMap } from "svelte/reactivity";
import type { HostKey } from "../api/messages";
import { Refusal, type Transport } from "../api/transport";
import { keepAwake } from "../app/awake";
import { greetGuest } from "./greeting";
import { asHost, type HostKeys } from "./invitation";
import { Link } from "./link";
import { holdAddress } from "./meeting-point";
import { noteOwnTable } from "./visits.svelte";
import { HOST_TROUBLES } from "./words";

/** One piece. The app has its own, lower limit, and says so. */
const GUEST_BYTES = 16_001;
const MOST_ARRIVING = 16;
const GREET_WITHIN = 20_000;
const LAST_WORD_TAKES = 2000;
const CHECK_EVERY = 15_000;
/** After so many checks with no guest, and the table off the screen, the phone stops listening. */
const IDLE_CHECKS = 40;

/** The app on this device. */
export interface OwnApp {
  call: Transport["call"];
  /** A guest's connection. After its last text comes null. */
  admit(
    code: string,
    token: string,
    ontext: (text: string | null) => void,
  ): { send(text: string): void; close(): void };
}

let app: OwnApp;
export const useOwnApp = (own: OwnApp) => void (app = own);

/** The tables that this page is serving, by their codes. */
export const hosted = new SvelteMap<string, Hosting>();

export const stopHosting = () => [...hosted.values()].forEach((hosting) => hosting.stop());

/** One table. It goes on while the host looks at another screen, such as a review. */
export class Hosting {
  invitation = $state<string>();
  /** Why a friend may be unable to get in. */
  trouble = $state<string>();
  isOnScreen = false;

  #code: string;
  #arriving: Link[] = [];
  #admitted: Link[] = [];
  #idleChecks = 0;
  #endings: (() => void)[] = [];

  constructor(code: string) {
    this.#code = code;
    hosted.set(code, this);
    const checks = setInterval(() => this.#check(), CHECK_EVERY);
    this.#endings.push(keepAwake(), () => clearInterval(checks));
    void this.#listen();
  }

  stop(): void {
    if (hosted.get(this.#code) === this) hosted.delete(this.#code);
    for (const end of this.#endings.splice(0)) end();
    for (const link of [...this.#arriving, ...this.#admitted]) link.close();
  }

  /** The table's key. If the app refuses it, the table has closed. */
  async #key(): Promise<string | void> {
    try {
      return ((await app.call("get_host_key", { code: this.#code })) as HostKey).key;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.stop();
    }
  }

  async #listen(): Promise<void> {
    const key = await this.#key();
    const keys = key && (await asHost(key));
    if (!keys || !this.#endings.length) return;
    this.invitation = keys.invitation;
    noteOwnTable(keys.invitation, this.#code);
    if (!("RTCPeerConnection" in window)) return void (this.trouble = HOST_TROUBLES.lacking);
    const release = holdAddress(
      keys,
      (peer) => {
        peer.on("connection", (connection) => this.#serve(connection, keys));
        peer.on("call", (call) => call.close());
      },
      (standing) => {
        if (standing !== "listening") this.trouble = HOST_TROUBLES[standing];
        else if (this.trouble !== HOST_TROUBLES.old) this.trouble = undefined;
      },
    );
    this.#endings.push(release);
  }

  #check(): void {
    this.#idleChecks = this.isOnScreen || this.#admitted.length ? 0 : this.#idleChecks + 1;
    if (this.#idleChecks > IDLE_CHECKS) this.stop();
    else if (!this.isOnScreen) void this.#key();
  }

  async #serve(connection: DataConnection, keys: HostKeys): Promise<void> {
    if (connection.serialization !== "raw") return connection.close();
    const link = new Link(connection, GUEST_BYTES);
    // A phone that wakes finds old offers, which must not keep out the newest.
    if (this.#arriving.push(link) > MOST_ARRIVING) this.#arriving.shift()!.close();
    const deadline = setTimeout(link.close, GREET_WITHIN);
    let guest: ReturnType<OwnApp["admit"]> | undefined;
    try {
      const token = await greetGuest(link, keys, (mismatch) => {
        if (mismatch === "old host") this.trouble = HOST_TROUBLES.old;
      });
      clearTimeout(deadline);
      this.#arriving = this.#arriving.filter((other) => other !== link);
      this.#admitted.push(link);
      let isShutOut = false;
      guest = app.admit(this.#code, token, (text) => {
        if (text !== null) return link.send(text);
        isShutOut = true;
        setTimeout(link.close, LAST_WORD_TAKES);
      });
      for (;;) {
        const text = await link.receive();
        if (!isShutOut) guest.send(text);
      }
    } catch {
      // The link has closed, or its other end was no guest.
      guest?.close();
      link.close();
      this.#arriving = this.#arriving.filter((other) => other !== link);
      this.#admitted = this.#admitted.filter((other) => other !== link);
    }
  }
}
