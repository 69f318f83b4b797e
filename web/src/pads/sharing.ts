/** A pad's sheet as a text and as a picture. */
import type { Pad } from "../api/messages";
import { worded } from "../app/terms";
import { points, signed } from "../app/words";
import { victory, type Seating } from "../seats/seating";

/** What both forms say. */
export interface Summary {
  title: string;
  result: string;
  sides: string[];
  hands: { number: number; sums: { points: string; total: string }[]; remarks: string[] }[];
}

export function summaryOf(pad: Pad, seating: Seating, rulesName: string): Summary {
  const played = pad.sheet.slice(0, pad.final_hand ?? undefined);
  const nameOf = (side: string) => seating.sides.find((each) => each.side === side)!.name;
  const sums = played.at(-1)?.sides ?? [];
  // A Boston or a second set can give the game to the lower score.
  const score = sums
    .toSorted((a, b) => Number(b.side === pad.winner) - Number(a.side === pad.winner))
    .map(({ total }) => points(total))
    .join(" to ");
  return {
    title: `Spades: ${rulesName} to ${pad.rules.target}`,
    result: pad.winner ? `${victory(seating, pad.winner)}, ${score}` : `So far: ${score}`,
    sides: pad.rules.sides.map(nameOf),
    hands: played.map(({ number, sides, ending }) => ({
      number,
      sums: sides.map((sum) => ({ points: signed(sum.points), total: points(sum.total) })),
      remarks: [
        ...(pad.hands[number - 1].thrown_in ? ["Thrown in"] : []),
        ...sides.filter(({ blind }) => blind).map(({ side }) => `${nameOf(side)} bid blind`),
        ...sides.flatMap(({ side, lines }) =>
          lines
            .filter(({ kind }) => kind === "adjustment" || (kind === "boston" && !ending))
            .map(({ text, note }) => `${nameOf(side)}: ${worded(text)}${note && ` (${note})`}`),
        ),
        ...(ending ? [ending] : []),
      ],
    })),
  };
}

export function asText({ title, result, sides, hands }: Summary): string {
  const rows = hands.flatMap(({ number, sums, remarks }) => [
    `${number}. ${sums.map(({ points, total }) => `${total} (${points})`).join(" | ")}`,
    ...remarks.map((remark) => `    ${remark}`),
  ]);
  return [title, sides.join(" | "), ...rows, result].join("\n");
}

const [WIDTH, MARGIN, HEAD, ROW, REMARK] = [720, 36, 132, 52, 30];
/** Safari draws nothing on a canvas of more than 16 million pixels. */
const MOST_PIXELS = 16_000_000;

export function draw(canvas: HTMLCanvasElement, { title, result, sides, hands }: Summary): void {
  const remarks = hands.flatMap((hand) => hand.remarks).length;
  const height = HEAD + ROW * (hands.length + 1) + REMARK * remarks + MARGIN;
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (WIDTH * height)));
  [canvas.width, canvas.height] = [WIDTH * scale, height * scale];
  const pen = canvas.getContext("2d")!;
  pen.scale(scale, scale);
  const style = getComputedStyle(canvas);

  function fill(colour: string, x: number, y: number, width: number, depth: number) {
    pen.fillStyle = style.getPropertyValue(colour);
    pen.fillRect(x, y, width, depth);
  }
  function write(text: string, colour: string, font: string, x: number, y: number, room: number) {
    pen.fillStyle = style.getPropertyValue(colour);
    pen.font = `${font} ${style.fontFamily}`;
    pen.fillText(text, x, y, room);
  }

  const inner = WIDTH - 2 * MARGIN;
  const column = (inner - 60) / sides.length;
  const edge = (side: number) => MARGIN + 60 + column * (side + 1);
  fill("--ground", 0, 0, WIDTH, height);
  fill("--felt", 0, 0, WIDTH, HEAD);
  write(title, "--on-cloth", "400 24px", MARGIN, 48, inner);
  write(result, "--gold", "600 40px", MARGIN, 100, inner);
  let y = HEAD + ROW;
  pen.textAlign = "right";
  sides.forEach((name, side) =>
    write(name, `--side-${side}`, "600 24px", edge(side), y - 16, column - 12),
  );
  for (const hand of hands) {
    fill("--line", MARGIN, y, inner, 1);
    y += ROW;
    pen.textAlign = "right";
    hand.sums.forEach(({ points, total }, side) => {
      write(total, "--ink", "600 28px", edge(side), y - 16, 72);
      write(points, "--ink-soft", "400 20px", edge(side) - 80, y - 16, 56);
    });
    pen.textAlign = "left";
    write(String(hand.number), "--ink-soft", "400 22px", MARGIN, y - 16, 60);
    for (const remark of hand.remarks) {
      y += REMARK;
      write(remark, "--ink-soft", "400 20px", MARGIN + 60, y - 16, inner - 60);
    }
  }
}
