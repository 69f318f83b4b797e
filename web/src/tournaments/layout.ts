/** Where a bracket's games and lines go. */
import type { DeskGame, DeskRound } from "../api/messages";

export const BOX = { width: 196, height: 48 };
const [GAP, ROW, TITLE, MARGIN] = [26, 60, 28, 20];

export interface Layout {
  width: number;
  height: number;
  titles: { x: number; y: number; text: string }[];
  boxes: { x: number; y: number; game: DeskGame }[];
  /** An SVG path. */
  lines: string;
}

/** The winners' rounds lead on to the finals, and any losers' rounds lie below them. */
export function layOut(rounds: DeskRound[]): Layout {
  const layout: Layout = { width: 0, height: 0, titles: [], boxes: [], lines: "" };
  const parts = [false, true].map((lost) =>
    rounds.filter(({ part }) => (part === "losers") === lost),
  );
  for (const columns of parts.filter(({ length }) => length)) {
    const top = layout.height + TITLE;
    const depth = ROW * Math.max(...columns.map(({ games }) => games.length));
    const middle = (at: number, count: number) => top + (depth * (at + 0.5)) / count;
    columns.forEach(({ title, games }, column) => {
      const x = MARGIN + column * (BOX.width + GAP);
      const next = columns.at(column + 1)?.games;
      layout.titles.push({ x, y: top - 8, text: title });
      layout.width = Math.max(layout.width, x + BOX.width + 2);
      games.forEach((game, at) => {
        if (!game.number) return;
        const y = middle(at, games.length);
        layout.boxes.push({ x, y: y - BOX.height / 2, game });
        if (!next) return;
        const onward = Math.floor((at * next.length) / games.length);
        // A winner who meets a bye goes straight through its column.
        const length = GAP / 2 + (next[onward].number ? 0 : BOX.width + GAP);
        layout.lines += `M${x + BOX.width} ${y}h${GAP / 2}V${middle(onward, next.length)}h${length}`;
      });
    });
    layout.height = top + depth + 8;
  }
  return layout;
}

/** SVG neither wraps nor clips a text, so a long one is squeezed, and then cut. */
export function fitted(text: string, letters: number, room: number) {
  const all = [...text];
  const most = Math.round(letters * 1.3);
  return {
    text: all.length > most ? `${all.slice(0, most - 1).join("")}…` : text,
    textLength: all.length > letters ? room : undefined,
  };
}

/** A picture has no style sheet, so these are the colours of `.paper` written out. */
export const PAPER = {
  ground: "#faf6ec",
  ink: "#17261f",
  soft: "#505f57",
  line: "#b9bcae",
  accent: "#125241",
};
