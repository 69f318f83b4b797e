/** How the coach's findings are put into words. */
import type { Phase, ReviewedChoice } from "../api/messages";
import { term } from "../app/terms";
import { bidLabel, capitalised } from "../app/words";
import { cardName } from "../cards/cards";

export type Action = ReviewedChoice["action"];

export const percent = (share: number, digits = 0) => `${(share * 100).toFixed(digits)}%`;

/** A change in a chance, with its sign unless it rounds to nothing. */
export function swing(change: number): string {
  const size = percent(Math.abs(change));
  return size === "0%" ? size : (change < 0 ? "−" : "+") + size;
}

export const tone = (change: number) => (change > 0 ? "good" : change < 0 ? "bad" : undefined);

export const isCard = (action: Action) => typeof action === "string" && action.length === 2;

/** Of the actions that are text: a blind call, or sure tricks and possibles such as "3+1". */
export const isBid = (action: string) => /^blind|\+/.test(action);

const CHOICES: Record<string, [string, string]> = {
  look: ["see your cards", "looked at the cards"],
  blind: ["bid blind nil", "bid blind nil"],
  "blind-bid": ["bid blind", "bid blind"],
  "throw-in": ["throw the hand in", "threw the hand in"],
};

function estimateWords(estimate: string): string {
  const [sure, possibles] = estimate.split("+").map(Number);
  if (!possibles) return sure ? String(sure) : "nothing sure";
  const maybe = possibles === 1 ? "a possible" : `${possibles} possibles`;
  return sure ? `${sure} and ${maybe}` : `just ${maybe}`;
}

function phrases(action: Action, phase: Phase, offered?: string): [string, string] {
  const card = offered ? cardName(offered) : "card";
  if (action === "keep") return [`keep the ${card}`, `kept the ${card}`];
  if (action === "discard") return [`discard the ${card}`, `discarded the ${card}`];
  if (typeof action === "number") return [`bid ${bidLabel(action)}`, `bid ${bidLabel(action)}`];
  if (action.includes("+"))
    return [`say ${estimateWords(action)}`, `said ${estimateWords(action)}`];
  if (!isCard(action)) return CHOICES[action];
  const verb = phase === "pass" ? "pass" : "play";
  return [`${verb} the ${cardName(action)}`, `${verb}ed the ${cardName(action)}`];
}

/** "Play the queen of hearts". */
export const advice = (action: Action, phase: Phase) => capitalised(phrases(action, phase)[0]);

/** "played the queen of hearts". In the draw, `offered` names the card, where it is known. */
export const deed = (action: Action, phase: Phase, offered?: string) =>
  phrases(action, phase, offered)[1];

export const isMistake = ({ verdict }: ReviewedChoice) =>
  verdict === "mistake" || verdict === "blunder";

/** Whether a choice in this phase leads to lines of play that "Show me" can lay out. */
export const hasLines = (phase: Phase) => phase !== "draw" && phase !== "pass";

const STAGES: Partial<Record<Phase, string>> = { draw: "the draw", pass: "the pass" };

/** Where in its hand a choice was made: "trick 4", "the bid". */
export const stageOf = ({ phase, trick }: Pick<ReviewedChoice, "phase" | "trick">) =>
  trick ? `${term("trick")} ${trick}` : (STAGES[phase] ?? "the bid");
