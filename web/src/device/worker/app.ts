/** The worker that runs the app. `spades.device` is its Python half. */
import { expose } from "comlink";
import type { Build } from "../build";
import { FULL, type Halt } from "../halts";
import { Disk, Superseded } from "./disk";
import { type Stage, type Started, startPython, STORE_FOLDER, type Way } from "./python";

/** `spades.device.host.Device`. */
interface Device {
  open(folder: string): string;
  call(name: string, args: string): Promise<string>;
  bench(): Promise<string>;
  review(): Promise<number>;
  follow(channel: number, code: string): void;
  admit(channel: number, code: string, token: string): void;
  send(channel: number, message: string): void;
  leave(channel: number): void;
}

/** Takes a table's message, or null when the table has closed. */
type Receive = (channel: number, message: string | null) => void;

let device: Device;
let receive: Receive;

function haltFor(error: unknown): Halt {
  if (error instanceof Superseded) return "superseded";
  const name = (error as Error | null)?.name;
  return name === "QuotaExceededError" ? "full" : name === "SecurityError" ? "forbidden" : "lost";
}

const app = {
  /** Throws if Python fails. Any other reason to stop, now or later, goes to `onhalt`. */
  async start(
    build: Build,
    way: Way & { withStore: boolean },
    onstage: (stage: Stage) => void,
    onhalt: (why: Halt, cause?: string) => void,
  ): Promise<Started> {
    const halt = (why: Halt, cause: unknown) => {
      onhalt(why, why === "superseded" ? undefined : String(cause));
      return new Promise<never>(() => {});
    };
    const haltOn = (error: unknown) => halt(haltFor(error), error);

    // The store comes first: while Python is loading, no time limit could be kept.
    onstage("loading the store");
    const disk = new Disk(build.root);
    const content = way.withStore && (await disk.open().catch(haltOn));
    const [python, started] = await startPython(build, way, onstage);
    python._api.on_fatal = (error) => void halt("stopped", error);

    const browser = {
      save: () =>
        disk.save().then(
          () => "",
          (error) => (haltFor(error) === "full" ? FULL : haltOn(error)),
        ),
      deliver: (channel: number, message: string) => void receive(channel, message),
      lose: (channel: number) => void receive(channel, null),
    };
    const host = python.pyimport<{ Device(_: typeof browser): Device }>("spades.device.host");
    device = host.Device(browser);
    if (!content) return started;

    onstage("loading the store");
    python.FS.mkdirTree(STORE_FOLDER);
    disk.mount(python.FS, `${STORE_FOLDER}/spades.db`, content);
    const fault = device.open(STORE_FOLDER);
    if (fault) await halt("unreadable", fault);
    // Opening may create or migrate the store, which is saved whole before it is used.
    await disk.save().catch(haltOn);
    return started;
  },
  listen: (listener: Receive) => void (receive = listener),
  call: (name: string, args: string) => device.call(name, args),
  bench: () => device.bench(),
  review: () => device.review(),
  follow: (channel: number, code: string) => device.follow(channel, code),
  admit: (channel: number, code: string, token: string) => device.admit(channel, code, token),
  send: (channel: number, message: string) => device.send(channel, message),
  leave: (channel: number) => device.leave(channel),
};

export type AppWorker = typeof app;
expose(app);
