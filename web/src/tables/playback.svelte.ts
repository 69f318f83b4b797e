import type { Snapshot } from "../api/messages";
import { beats, type Beat, type Pace } from "./beats";

/** More beats than lie between two turns of one player. A page this far behind skips ahead. */
const BACKLOG = 20;

/** Shows snapshots in order, at the player's pace. */
export class Playback {
  /** What is on the table now. */
  shown = $state.raw<Snapshot | null>(null);
  /** Whether everything received has been shown, and has come to rest. */
  settled = $state(false);

  #pace: () => Pace;
  #latest: Snapshot | null = null;
  #queue: Beat[] = [];
  #restUntil = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(pace: () => Pace) {
    this.#pace = pace;
  }

  /** Queue a snapshot. One that is older than the last is dropped: the table never goes backwards. */
  add(snapshot: Snapshot): void {
    if (this.#latest && snapshot.state < this.#latest.state) return;
    if (snapshot.state !== this.#latest?.state) this.settled = false;
    this.#queue.push(...beats(this.#latest, snapshot, this.#pace()));
    this.#latest = snapshot;
    if (this.#queue.length > BACKLOG) this.#queue = [{ snapshot, wait: 0, rest: 0 }];
    this.#advance();
  }

  /** Cut the present pause short. */
  skip(): void {
    this.#restUntil = 0;
    this.#advance();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #advance(): void {
    this.stop();
    const beat = this.#queue.at(0);
    const now = Date.now();
    const due = beat?.wait === 0 ? now : this.#restUntil + (beat?.wait ?? 0);
    if (due > now) {
      this.#timer = setTimeout(() => this.#advance(), due - now);
    } else if (beat) {
      this.#queue.shift();
      this.shown = beat.snapshot;
      this.#restUntil = Math.max(this.#restUntil, now + beat.rest);
      this.#advance();
    } else {
      this.settled = true;
    }
  }
}
