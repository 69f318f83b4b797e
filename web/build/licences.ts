/** Ships the licence of everything that is bundled into the page, as /licences.txt. */
import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const ART =
  "The court pictures are by Adrian Kennard, who dedicated them to the public domain (CC0).";
/** PeerJS brings these along. */
const INDIRECT = [
  "@msgpack/msgpack",
  "eventemitter3",
  "peerjs-js-binarypack",
  "sdp",
  "webrtc-adapter",
];

function licenceOf(name: string): string {
  const folder = `node_modules/${name}`;
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file`);
  return `===== ${name} =====\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
}

export function licences(): Plugin {
  return {
    name: "licences",
    generateBundle() {
      const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
      const source = [ART, ...[...Object.keys(dependencies), ...INDIRECT].map(licenceOf)].join(
        "\n\n",
      );
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
}
