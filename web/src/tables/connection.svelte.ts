import type { ClientMessage, ServerMessage, Snapshot } from "../api/messages";
import { type Channel, openChannel } from "../api/transport";
import { settings } from "../app/settings.svelte";
import { worded } from "../app/terms";
import { PACES, RUSH } from "./beats";
import { newsBetween } from "./news";
import { Playback } from "./playback.svelte";

const PHRASE_STAYS = 4000;
const PROBLEM_STAYS = 8000;
const NEWS_STAYS = 8000;

/** A table as this tab follows it. */
export class Connection {
  readonly playback = new Playback(() => (this.#isLeftToBots ? RUSH : PACES[settings.speed]));
  /** False from a lost channel until the next snapshot. */
  online = $state(true);
  /** What the transport knows of a lost channel. */
  whyLost = $state<string>();
  /** What is wrong for the others, for as long as it lasts. */
  warning = $state<string>();
  /** The last refusal, for a few seconds or until the next message is sent. */
  problem = $state<string | null>(null);
  /** Whether the channel is closed for good; `problem` says why. */
  ended = $state(false);
  /** What has just changed about the table. */
  news = $state<string | null>(null);
  /** What each person has just said. */
  said = $state<Record<number, string>>({});
  /** When the turn timer runs out, by this device's clock. */
  deadline = $state<number | null>(null);

  #channel: Channel;
  #problemTimer: ReturnType<typeof setTimeout> | undefined;
  #newsTimer: ReturnType<typeof setTimeout> | undefined;
  #latest: Snapshot | null = null;
  #hush: Record<number, ReturnType<typeof setTimeout>> = {};
  /** The rest of a move of several actions, and the state that the last one answered. */
  #unsent: { actions: (number | string)[]; after: number } | null = null;

  constructor(code: string) {
    this.#channel = openChannel(code, {
      onmessage: (message) => this.#receive(message),
      onlost: (final, why) => ([this.online, this.ended, this.whyLost] = [false, final, why]),
    });
  }

  send(message: ClientMessage): void {
    this.problem = null;
    this.#channel.send(message);
  }

  /** Answer the state on show. Several actions, as in a pass, go one after another. */
  act(...actions: (number | string)[]): void {
    if (this.playback.shown) this.#act(actions, this.playback.shown.state);
  }

  close(): void {
    this.playback.stop();
    this.#channel.close();
  }

  /** Put a piece of news up for a while. */
  tell(news: string): void {
    this.news = news;
    clearTimeout(this.#newsTimer);
    this.#newsTimer = setTimeout(() => (this.news = null), NEWS_STAYS);
  }

  get #isLeftToBots(): boolean {
    const latest = this.#latest;
    return !!latest && !latest.shared && latest.people.every(({ bot_playing }) => bot_playing);
  }

  #act([action, ...actions]: (number | string)[], state: number): void {
    this.#unsent = actions.length ? { actions, after: state } : null;
    this.send({ type: "act", state, action });
  }

  #receive(message: ServerMessage): void {
    if (message.type === "snapshot") this.#show(message);
    if (message.type === "problem" && message.kind !== "stale") {
      this.problem = worded(message.message);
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

  #announce(snapshot: Snapshot): void {
    const news = this.#latest && newsBetween(this.#latest, snapshot);
    this.#latest = snapshot;
    if (news) this.tell(news);
  }

  #show(snapshot: Snapshot): void {
    if (!this.online) this.problem = null;
    this.online = true;
    this.deadline =
      snapshot.seconds_left === null ? null : Date.now() + snapshot.seconds_left * 1000;
    this.#announce(snapshot);
    this.playback.add(snapshot);
    if (this.#unsent && snapshot.state > this.#unsent.after) {
      if (snapshot.game?.you?.to_pass) this.#act(this.#unsent.actions, snapshot.state);
      else this.#unsent = null;
    }
  }
}
