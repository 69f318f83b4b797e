/** What it means to pick a card: to play it, lift it, pass it, or choose it before one's turn. */
import { untrack } from "svelte";
import type { GameShown, HeldCard } from "../api/messages";
import { settings } from "../app/settings.svelte";
import { sound } from "../app/sounds";
import { worded } from "../app/terms";
import { PACES } from "./beats";

const REFUSAL_STAYS = 3500;
/** A second tap this soon after a play is a habit, and chooses nothing for the next turn. */
const DOUBLE_TAP = 350;

interface Table {
  game: GameShown;
  mayChooseEarly: boolean;
  onact?: (...cards: string[]) => void;
}

export class Picking {
  lifted = $state.raw<string[]>([]);
  refusal = $state("");
  /** The lifted card is to be played when the turn comes. */
  isQueued = $state(false);
  #table: () => Table;
  #playedAt = 0;

  constructor(table: () => Table) {
    this.#table = table;
    const { hand, you } = $derived(table().game);
    const turn = $derived(`${hand.number} ${you?.seat} ${you?.legal}`);
    $effect.pre(() => {
      void turn;
      untrack(() => this.#followTurn());
    });
    const due = $derived(this.isQueued && this.wantsCard && this.lifted[0]);
    $effect(() => {
      const card = due;
      if (!card) return;
      const timer = setTimeout(() => this.#play(card), PACES[settings.speed].move);
      return () => clearTimeout(timer);
    });
    $effect(() => {
      if (!this.refusal) return;
      const timer = setTimeout(() => (this.refusal = ""), REFUSAL_STAYS);
      return () => clearTimeout(timer);
    });
  }

  get wantsCard(): boolean {
    const { hand, you } = this.#table().game;
    return !!you?.legal.length && (hand.phase === "play" || hand.phase === "pass");
  }

  /** How many cards are to be passed now. */
  get toPass(): number {
    const { hand, you } = this.#table().game;
    return this.wantsCard && hand.phase === "pass" ? you!.to_pass : 0;
  }

  pick({ card, refusal }: HeldCard, sure: boolean): void {
    const { game, mayChooseEarly } = this.#table();
    const myTurn = !!game.you?.legal.length;
    if (!myTurn && mayChooseEarly && game.hand.phase === "play") return this.#pickEarly(card, sure);
    const isLifted = this.lifted.includes(card);
    this.refusal = myTurn ? worded(refusal) : "It is not your turn";
    this.isQueued = false;
    if (this.refusal || !this.wantsCard) {
      this.lifted = [];
      sound("refused");
    } else if (this.toPass) {
      const others = this.lifted.filter((other) => other !== card);
      this.lifted = isLifted ? others : [...others, card].slice(-this.toPass);
    } else if (sure || isLifted) {
      this.#play(card);
    } else {
      this.lifted = [card];
    }
  }

  #pickEarly(card: string, sure: boolean): void {
    if (Date.now() - this.#playedAt < DOUBLE_TAP) return;
    const isLifted = this.lifted.includes(card);
    const dropped = isLifted && this.isQueued;
    this.isQueued = !dropped && (sure || isLifted);
    this.lifted = dropped ? [] : [card];
  }

  #play(card: string): void {
    this.#playedAt = Date.now();
    [this.lifted, this.isQueued] = [[], false];
    this.#table().onact?.(card);
  }

  /** A card that was chosen early stays lifted, if it turns out to be legal. */
  #followTurn(): void {
    const { game, mayChooseEarly } = this.#table();
    const isPlay = mayChooseEarly && this.wantsCard && game.hand.phase === "play";
    const early = isPlay && game.you?.cards.find(({ card }) => card === this.lifted[0]);
    this.refusal = early ? worded(early.refusal) : "";
    if (!early || early.refusal) [this.lifted, this.isQueued] = [[], false];
  }
}
