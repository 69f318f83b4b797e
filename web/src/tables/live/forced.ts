/** When a forced card plays itself among people, whom a quick or regular beat would tell. */

const KEPT = 12;
/** Until the player has shown their own pace. */
const TYPICAL = [900, 1400, 2000, 2800];
const SHORTEST = 500;
const LONGEST = 10_000;

/** The times that a player has taken over cards that were a real choice. */
export class ThinkingTimes {
  #times = TYPICAL;

  note(milliseconds: number): void {
    this.#times = [...this.#times, milliseconds].slice(-KEPT);
  }

  /** One of them, blurred, and well inside a turn's timer. */
  draw(turnSeconds: number | null, random = Math.random): number {
    const time = this.#times[Math.floor(random() * this.#times.length)];
    const longest = Math.min(LONGEST, (turnSeconds ?? Infinity) * 600);
    return Math.min(Math.max(time, SHORTEST), longest) * (0.75 + random() / 2);
  }
}
