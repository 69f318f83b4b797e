import { call, Refusal, type Text } from "../../api/transport";
import type { BidHelp, Hint, Snapshot } from "../../api/messages";
import { worded } from "../../app/terms";
import { seatingAt } from "../../seats/seating";
import { memory } from "../../coach/memory";
import { advice, percent } from "../../coach/words";
import { kindOf } from "../kinds";

/** The word pinned on the cards of each pass of the count. */
export const PASS_MARKS = ["High", "Long", "Short"];

interface Answer {
  waiting?: string;
  problem?: Text;
  hint?: Hint;
  count?: BidHelp;
}

/** The coach at a live table. An answer shows only as long as the position that it is about. */
export class Help {
  #snapshot: () => Snapshot;
  #latest = $state.raw<{ about: string; answer: Answer }>();
  #undone = $state(false);

  constructor(snapshot: () => Snapshot) {
    this.#snapshot = snapshot;
  }

  get snapshot(): Snapshot {
    return this.#snapshot();
  }

  get answer(): Answer | undefined {
    return this.#latest?.about === this.#position ? this.#latest.answer : undefined;
  }

  get myTurn(): boolean {
    return !!this.snapshot.game?.you?.legal.length;
  }

  get guide() {
    return kindOf(this.snapshot).guide?.(this.snapshot);
  }

  get tracker() {
    const { coach, game } = this.snapshot;
    return memory.tracker && game?.hand.phase === "play" ? coach?.tracker : null;
  }

  get hasNote(): boolean {
    return !!(this.answer || this.guide || this.tracker);
  }

  get marks(): Record<string, string> {
    const { hint, count } = this.answer ?? {};
    if (hint) return { [hint.action]: "Hint" };
    if (count) {
      return Object.fromEntries(
        count.passes.flatMap(({ cards }, pass) => cards.map((card) => [card, PASS_MARKS[pass]])),
      );
    }
    const suggestion = this.myTurn && this.guide?.suggestion;
    return suggestion ? { [suggestion]: "Try" } : {};
  }

  /** What a screen reader should hear of the note. */
  get spoken(): string {
    const { hint, count } = this.answer ?? {};
    const { game } = this.snapshot;
    if (hint)
      return `${advice(hint.action, game!.hand.phase)}. ${worded(hint.reason, seatingAt(this.snapshot))}`;
    if (count) {
      const nil = count.nil_chance === null ? "" : ` Nil survives ${percent(count.nil_chance)}.`;
      return `${count.passes.map(({ text }) => worded(text)).join(" ")} The count is ${count.total}.${nil}`;
    }
    if (this.#undone) return "Your last choice is undone.";
    return this.myTurn ? worded(this.guide?.note) : "";
  }

  hint() {
    return this.#ask(
      (at) => call("get_hint", at),
      "The coach is thinking…",
      (hint) => ({ hint }),
    );
  }

  example() {
    const { code, state } = this.snapshot;
    return call("show_hint_example", { code, state });
  }

  count() {
    return this.#ask(
      (at) => call("get_bid_help", at),
      "Trying your hand out…",
      (count) => ({ count }),
    );
  }

  undo() {
    return this.#ask(
      (at) => call("undo", at),
      undefined,
      () => void (this.#undone = true),
    );
  }

  claim() {
    return this.#ask(
      (at) => call("claim", at),
      undefined,
      () => undefined,
    );
  }

  finish() {
    return this.#ask(
      (at) => call("finish_hand", at),
      undefined,
      () => undefined,
    );
  }

  dismiss(): void {
    this.#latest = undefined;
  }

  get #position(): string {
    const { state, game } = this.snapshot;
    return `${state}/${game?.hand.phase}/${game?.you?.seat}`;
  }

  async #ask<Reply>(
    ask: (at: { code: string; state: number }) => Promise<Reply>,
    waiting: string | undefined,
    show: (reply: Reply) => Answer | undefined,
  ): Promise<void> {
    if (waiting && this.answer?.waiting === waiting) return;
    const { code, state } = this.snapshot;
    const about = this.#position;
    const asked = waiting ? { about, answer: { waiting } } : undefined;
    [this.#latest, this.#undone] = [asked, false];
    let answer: Answer | undefined;
    try {
      answer = show(await ask({ code, state }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.kind !== "stale") answer = { problem: error.text };
    }
    if (this.#latest === asked) this.#latest = answer && { about, answer };
  }
}
