/** The worker that runs the app. `spades.device` is its Python half. */
import { expose } from "comlink";
import type { Build } from "../build";
import { Disk, Superseded } from "./disk";
import { startPython } from "./python";

const FOLDER = "/data";
const FULL = "This device’s storage is full. Nothing is lost: free some space, then try again.";
const FORBIDDEN =
  "This browser does not let Spades save your games. Allow this site to store data, or leave private browsing, then try again.";

/** `spades.device.host.Device`. */
interface Device {
  open(folder: string): string;
  call(name: string, args: string): Promise<string>;
  bench(): Promise<string>;
  follow(channel: number, code: string): void;
  send(channel: number, message: string): void;
  leave(channel: number): void;
}

/** Takes a table's message, or null when the table has closed. */
type Receive = (channel: number, message: string | null) => void;

let device: Device;
let receive: Receive;

const explain = (error: unknown) =>
  (error as Error | null)?.name === "QuotaExceededError" ? FULL : FORBIDDEN;

const app = {
  /** Returns "", or else why the app cannot run. */
  async start(build: Build, onsuperseded: () => void): Promise<string> {
    const disk = new Disk(`spades ${build.root}`);
    const starting = startPython(build);
    const content = await disk.open().catch(explain);
    if (typeof content === "string") return content;
    const python = await starting;
    python.FS.mkdirTree(FOLDER);
    disk.mount(python.FS, `${FOLDER}/spades.db`, content);

    const browser = {
      save: () =>
        disk.save().then(
          () => "",
          (error) => {
            if (error instanceof Superseded) onsuperseded();
            return explain(error);
          },
        ),
      deliver: (channel: number, message: string) => void receive(channel, message),
      lose: (channel: number) => void receive(channel, null),
    };
    const host = python.pyimport<{ Device(_: typeof browser): Device }>("spades.device.host");
    device = host.Device(browser);
    // Opening may create or migrate the store, which is saved whole before it is used.
    return device.open(FOLDER) || browser.save();
  },
  listen: (listener: Receive) => void (receive = listener),
  call: (name: string, args: string) => device.call(name, args),
  bench: () => device.bench(),
  follow: (channel: number, code: string) => device.follow(channel, code),
  send: (channel: number, message: string) => device.send(channel, message),
  leave: (channel: number) => device.leave(channel),
};

export type AppWorker = typeof app;
expose(app);
