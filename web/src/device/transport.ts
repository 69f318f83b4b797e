/** The transport to this device: the app runs in a worker, which may still be starting. */
import { proxy, type Remote } from "comlink";
import type { Problem, ServerMessage, Snapshot } from "../api/messages";
import routes from "../api/routes.json";
import { type Listener, type Operation, Refusal, type Transport } from "../api/transport";
import type { OwnApp } from "../guests/hosting.svelte";
import { recall, remember } from "./remembered";
import { status } from "./status.svelte";
import type { AppWorker } from "./worker/app";

/** All that Home waits for. */
const AT_ONCE: Operation[] = ["get_home", "get_catalogue"];
/** How long after a change Home's copy is renewed. Bots' moves come closer together than this. */
const QUIET = 300;
const HEAD_START = 1000;

/** Whether the page can be drawn before Python has started. */
export const canDrawAtOnce = () => AT_ONCE.every((name) => recall(name));

export function deviceTransport(started: Promise<Remote<AppWorker>>): Transport & OwnApp {
  const listeners = new Map<number, Listener>();
  /** Each stays until its last text, which may hold cards that this page must not remember. */
  const guests = new Map<number, (text: string | null) => void>();
  let channels = 0;
  let renewal: ReturnType<typeof setTimeout>;

  const worker = started.then(async (remote) => {
    await remote.listen(proxy(receive));
    return { remote };
  });

  const headStart = worker.then(() => new Promise((resume) => setTimeout(resume, HEAD_START)));

  function receive(channel: number, text: string | null) {
    const guest = guests.get(channel);
    if (text === null) guests.delete(channel);
    if (guest) return guest(text);
    if (text === null) return listeners.get(channel)?.onlost(true);
    const message: ServerMessage = JSON.parse(text);
    listeners.get(channel)?.onmessage(message);
    if (message.type !== "snapshot") return;
    // Whoever opens the app next may not be the one whose cards are up.
    if (!(message.one_device && message.game?.you)) remember("table", message);
    renewHome();
  }

  function renewHome() {
    clearTimeout(renewal);
    renewal = setTimeout(() => call("get_home", {}).catch(() => {}), QUIET);
  }

  async function call(name: Operation, args: object): Promise<unknown> {
    const copy = !status.running && AT_ONCE.includes(name) && recall(name);
    if (copy) return copy;
    const { remote } = await worker;
    // Home, which was passed on the way to a table, must not hold up the first card.
    if (listeners.size) await headStart;
    const text = await remote.call(name, JSON.stringify(args)).catch((error) => {
      console.error(error);
      throw new Refusal("Spades ran into a fault of its own. Your games are safe.", "storage");
    });
    const { reply, problem }: { reply?: unknown; problem?: Problem } = JSON.parse(text);
    if (problem) throw new Refusal(problem.message, problem.kind);
    if (AT_ONCE.includes(name)) remember(name, reply);
    if (!routes[name].startsWith("GET")) renewHome();
    return reply;
  }

  return {
    call,
    admit(code, token, ontext) {
      const channel = channels++;
      guests.set(channel, ontext);
      void worker.then(({ remote }) => remote.admit(channel, code, token));
      return {
        send: (text) => void worker.then(({ remote }) => remote.send(channel, text)),
        close: () => void worker.then(({ remote }) => remote.leave(channel)),
      };
    },
    openChannel(code, listener) {
      const channel = channels++;
      listeners.set(channel, listener);
      const last = status.running ? undefined : recall<Snapshot>("table");
      if (last?.code === code) queueMicrotask(() => listener.onmessage(last));
      void worker.then(({ remote }) => remote.follow(channel, code));
      return {
        // A card tapped during the start waits for it. It names its state, so it cannot misfire.
        send: (message) =>
          void worker.then(({ remote }) => remote.send(channel, JSON.stringify(message))),
        close() {
          if (listeners.delete(channel)) void worker.then(({ remote }) => remote.leave(channel));
        },
      };
    },
  };
}
