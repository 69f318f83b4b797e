/** The transport to a table on another phone. It needs no Python here, and trusts nothing there. */
import type { Home, PlayedGame, Problem, Profile, ServerMessage, Snapshot } from "../api/messages";
import routes from "../api/routes.json";
import {
  type Channel,
  type Listener,
  type Operation,
  Refusal,
  type Transport,
} from "../api/transport";
import { inFull } from "../api/updates";
import { worded } from "../app/terms";
import { dial } from "./dialling";
import { asGuest } from "./invitation";
import { Closed, type Link } from "./link";
import { notePlayed } from "./played.svelte";
import { type Place, placeAt, takePlace } from "./visits.svelte";
import { guestTrouble, LACKING } from "./words";

/** After so many tries in a row the host is well away, and is asked for less often. */
const EAGER_TRIES = 40;
const PAUSES = { eager: 1500, patient: 10_000 };
const MOST_GAMES_A_VISIT = 30;
/** Besides those that name a table. The page sends a host nothing else that it is asked. */
const FOR_THE_HOST: Operation[] = ["check_rules", "change_profile"];

/** What `spades.app.guests` adds to a table's messages. */
type Answer = { type: "answer"; id: number; reply?: unknown; problem?: Problem };
type ShutOut = { type: "shut-out"; problem: Problem; final: boolean };

export class Visit implements Transport {
  /** Whether the host has sent all that the table's screen needs. */
  isReady = $state(false);
  /** Why there is no link just now. */
  trouble = $state<string>();
  /** Whether there will be none again. */
  isOver = $state(false);

  #invitation: string;
  #ownProfile: Profile | undefined;
  #link: Link | undefined;
  #listener: Listener | undefined;
  #snapshot: Snapshot | null = null;
  #catalogue: unknown;
  #calls: Record<number, (answer?: Answer) => void> = {};
  #lastCall = 0;
  #gamesFetched = 0;
  /** What this link has brought up to date: the profile, and the records up to some game. */
  #caughtUp = "";

  constructor(invitation: string, ownProfile?: Profile) {
    this.#invitation = invitation;
    this.#ownProfile = ownProfile;
    if (isSecureContext && "RTCPeerConnection" in window) void this.#stay();
    else [this.trouble, this.isOver] = [LACKING, true];
  }

  async call(name: Operation, args: object): Promise<unknown> {
    if (name === "get_catalogue") return this.#catalogue;
    if (name === "get_home") {
      const profile = $state.snapshot(this.#place.profile);
      const nothing = { tables: [], family_rules: [], pads: [], damaged: [], records: [] };
      return { profile, ...nothing } satisfies Home;
    }
    if (!FOR_THE_HOST.includes(name) && !routes[name].includes("/tables/{code}"))
      throw new Refusal("That needs your own app, so do it from Home", "forbidden");
    const reply = await this.#ask(name, args);
    if (name === "leave_table") this.#place.host = undefined;
    if (name !== "change_profile") return reply;
    return $state.snapshot(Object.assign(this.#place.profile, args));
  }

  openChannel(_: string, listener: Listener): Channel {
    this.#listener = listener;
    queueMicrotask(() => {
      if (this.#snapshot) this.#show(this.#snapshot);
      if (this.trouble) listener.onlost(this.isOver, this.trouble);
    });
    return {
      send: (message) => this.#link?.send(JSON.stringify(message)),
      close: () => this.#listener === listener && (this.#listener = undefined),
    };
  }

  close(): void {
    this.isOver = true;
    this.#listener = undefined;
    this.#link?.close();
  }

  get #place(): Place {
    return placeAt(this.#invitation) ?? takePlace(this.#invitation, this.#ownProfile);
  }

  async #stay(): Promise<void> {
    const [keys] = await Promise.all([asGuest(this.#invitation), import("peerjs").catch(() => {})]);
    const token = () => takePlace(this.#invitation, this.#ownProfile).token;
    for (let tries = 0; !this.isOver; tries++) {
      const link = await dial(keys, token);
      const name = () => placeAt(this.#invitation)?.host;
      if (typeof link === "string") this.#lose(guestTrouble(link, name()));
      else {
        const why = await this.#follow(link);
        this.#lose(why ?? guestTrouble("lost", name()));
        tries = why ? EAGER_TRIES : 0;
      }
      const pause = tries < EAGER_TRIES ? PAUSES.eager : PAUSES.patient;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }

  /** Returns once the link has closed, with the host's reason if it gave one. */
  async #follow(link: Link): Promise<string | undefined> {
    [this.#link, this.#caughtUp] = [link, ""];
    void this.#ask("get_catalogue", {}).then(
      (catalogue) => (this.#catalogue = catalogue) && (this.isReady = true),
      link.close,
    );
    try {
      while (!this.isOver) {
        const message: ServerMessage | Answer | ShutOut = JSON.parse(await link.receive());
        if (message.type === "answer") this.#calls[Number(message.id)]?.(message);
        else if (message.type !== "shut-out") this.#receive(inFull(message, this.#snapshot));
        else {
          if ((this.isOver = !!message.final)) this.#place.host = undefined;
          return worded(message.problem.message);
        }
      }
    } catch (error) {
      if (!(error instanceof Closed)) return "The host’s phone sent something that makes no sense.";
    } finally {
      link.close();
      this.#link = undefined;
      for (const settle of Object.values(this.#calls)) settle();
    }
  }

  #lose(why: string): void {
    this.trouble = why;
    this.#listener?.onlost(this.isOver, why);
  }

  #ask(name: Operation, args: object): Promise<unknown> {
    const id = ++this.#lastCall;
    return new Promise((resolve, reject) => {
      this.#calls[id] = (answer) => {
        delete this.#calls[id];
        if (!answer) reject(new Refusal("The host’s phone cannot be reached just now", "offline"));
        else if (answer.problem) reject(new Refusal(answer.problem.message, answer.problem.kind));
        else resolve(answer.reply);
      };
      if (this.#link) this.#link.send(JSON.stringify({ type: "call", id, name, arguments: args }));
      else this.#calls[id]();
    });
  }

  #receive(message: ServerMessage): void {
    if (message.type !== "snapshot") return this.#listener?.onmessage(message);
    [this.#snapshot, this.trouble] = [message, undefined];
    this.#show(message);
    const { people, me, game } = message;
    const self = people.find(({ id }) => id === me);
    if (!self) return;
    // The phone's owner made the table, and stays first whoever stands in as its host.
    this.#place.host = String(people[0].name).slice(0, 100);
    this.#place.profile.name = String(self.name).slice(0, 100);
    const stage = `${game?.number} ${game?.winner}`;
    if (stage !== this.#caughtUp) void this.#catchUp(!this.#caughtUp).catch(() => {});
    this.#caughtUp = stage;
  }

  /** The host cannot choose which of this page's screens and links its table gets. */
  #show(snapshot: Snapshot): void {
    this.#listener?.onmessage({ ...snapshot, code: this.#invitation, kind: "guest" });
  }

  /** If the link is lost meanwhile, the next one does this again. */
  async #catchUp(withProfile: boolean): Promise<void> {
    const { blind_nil, partner_asks } = this.#place.profile;
    if (withProfile) await this.#ask("change_profile", { blind_nil, partner_asks });
    while (this.#gamesFetched < MOST_GAMES_A_VISIT) {
      const after = this.#place.fetched;
      const game = (await this.#ask("export_played", { after })) as PlayedGame | null;
      if (!game || !Number.isInteger(game.number)) return;
      this.#gamesFetched++;
      notePlayed(this.#invitation, game);
      this.#place.fetched = game.number;
    }
  }
}
