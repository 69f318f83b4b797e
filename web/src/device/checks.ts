/** What "Check this device" tries. None of it opens the player's store. */
import type { Remote } from "comlink";
import { canShare } from "../app/files";
import { trySound } from "../app/sounds";
import { Blocks } from "./blocks";
import { build } from "./build";
import { installing } from "./installing.svelte";
import { endWorker, lacking, started, startWorker } from "./launch";
import { within } from "./patience";
import { hasKilledCheck, starts } from "./starts";
import { status } from "./status.svelte";
import type { AppWorker } from "./worker/app";

export interface Result {
  name: string;
  works: boolean;
  text: string;
  seconds: number;
}

export const reportFile = (text: string) =>
  new File([text], "spades-check.txt", { type: "text/plain" });

function fail(why: string): never {
  throw new Error(why);
}

async function storage(): Promise<string> {
  const scratch = new Blocks(`${build.root} check`);
  await scratch.transact("readwrite", (blocks, facts) => [
    blocks.put(Uint8Array.of(13), 0),
    facts.put(1, "size"),
  ]);
  const [byte] = await scratch.read().finally(() => scratch.close());
  if (byte !== 13) fail("What was written did not come back");
  const offline = status.offlineReady ? "all files are here" : "files are missing";
  return `Writes and reads; ${offline}; ${status.persistent ? "kept for good" : "may be cleared"}`;
}

/** Each result in turn. Begin it from a tap, which sound needs. */
export async function* checks(): AsyncGenerator<Result> {
  let app: Remote<AppWorker> | undefined;
  const python = () => app ?? fail("Needs the start");

  async function check(name: string, limit: number, work: () => Promise<string>): Promise<Result> {
    const began = performance.now();
    const [works, text] = await within(limit, work).then(
      (text) => [true, text] as const,
      (error) => [false, String(error?.message ?? error)] as const,
    );
    return { name, works, text, seconds: (performance.now() - began) / 1000 };
  }

  yield check("Sound", 2, async () => {
    if (!window.AudioContext) fail("Missing: AudioContext");
    await trySound();
    return "Played a chime, unless the phone is on silent";
  });
  yield check("Storage", 8, storage);

  // Two Pythons may be more than a phone can hold, so the one that is running stands for the start.
  const isOwn = !!status.halt;
  const start = await check("The start", 40, async () => {
    if (lacking.length) fail(`Missing: ${lacking.join(", ")}`);
    if (isOwn && hasKilledCheck()) fail(starts.fault);
    app = await (isOwn ? startWorker(true, false) : started);
    const { fromImage, trampoline, megabytes } = status.start!;
    const way = fromImage ? "From its image" : "The long way";
    return `${way}, with the ${trampoline} trampoline, in ${megabytes} MB`;
  });
  yield start.works ? { ...start, seconds: status.start!.seconds } : start;

  yield check("The bots", 30, async () => {
    const { signature, expert_ms } = JSON.parse(await python().bench());
    if (signature !== build.signature) fail(`Signature ${signature}, not ${build.signature}`);
    return `Signature ${signature}, as on a computer. Expert takes ${expert_ms} ms a choice`;
  });
  yield check("A review", 30, async () => `Judged a hand’s ${await python().review()} choices`);
  if (isOwn) endWorker();

  yield check("Sharing", 2, async () =>
    canShare(reportFile("")) ? "The share sheet takes files" : "Files are downloaded",
  );
}

/** The results as text for a bug report. It holds nothing of the player's. */
export function report(results: Result[]): string {
  return [
    `Spades ${build.id}, ${installing.done ? "installed" : "in a browser"}`,
    navigator.userAgent,
    `${screen.width}×${screen.height}, ${navigator.hardwareConcurrency} cores`,
    status.halt && `Halted: ${status.halt.why}. ${status.halt.cause ?? ""}`,
    starts.fault && `Last failed start: ${starts.fault}`,
    ...results.map(
      ({ name, works, text, seconds }) =>
        `${name}: ${works ? "works" : "FAILS"}, ${seconds.toFixed(1)} s. ${text}`,
    ),
  ]
    .filter(Boolean)
    .join("\n");
}
