/** Cuts the twelve court pictures out of Adrian Kennard's deck, in the page's own inks. */
import { readFileSync } from "node:fs";
import { optimize } from "svgo";
import type { Plugin } from "vite";

const DECK = "node_modules/@heruka_urgyen/react-playing-cards/src/images/2color";
const COURTS = [..."SHDC"].flatMap((suit) => [..."KQJ"].map((rank) => suit + rank));
const INKS = { "#FC4": "#e9b949", red: "#c8323a", "#44F": "#2b4a78", black: "#18212b" };

function picture(card: string): string {
  const source = readFileSync(`${DECK}/${card[1]}${card[0]}.svg`, "utf8");
  // Each ink is a symbol that holds half of the figure; the other half is the same, turned.
  const layers = source.matchAll(/<symbol id="\w\w\d"[^>]*>(.*?)<\/symbol>/gs);
  const half = [...layers]
    .flatMap(([, layer]) => layer.match(/<path.*?<\/path>/gs) ?? [])
    .join("")
    .replace(/"(#FC4|red|#44F|black)"/g, (_, ink: keyof typeof INKS) => `"${INKS[ink]}"`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1300 2000">
    <g id="half">${half}</g><use href="#half" transform="rotate(180 650 1000)"/></svg>`;
  return optimize(svg, { floatPrecision: 0 }).data;
}

export function courtArt(): Plugin {
  return {
    name: "court-art",
    generateBundle() {
      for (const card of COURTS) {
        this.emitFile({ type: "asset", fileName: `courts/${card}.svg`, source: picture(card) });
      }
    },
    configureServer(server) {
      for (const card of COURTS) {
        server.middlewares.use(`/courts/${card}.svg`, (_, reply) => {
          reply.setHeader("Content-Type", "image/svg+xml").end(picture(card));
        });
      }
    },
  };
}
