/** The second worker, for reviews and other long work. It lives only while there is some. */
import { expose } from "comlink";
import type { Build } from "../build";
import { startPython } from "./python";

type Think = (work: string, onprogress: (done: number) => void) => string;

let ready: Promise<{ think: Think }> | undefined;

const thinker = {
  async think(build: Build, work: string, onprogress: (done: number) => void): Promise<string> {
    ready ??= startPython(build).then((python) => ({
      think: python.pyimport<{ think: Think }>("spades.device.thinking").think,
    }));
    return (await ready).think(work, (done) => void onprogress(done));
  },
};

export type ThinkerWorker = typeof thinker;
expose(thinker);
