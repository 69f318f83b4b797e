/** The transport to a server: operations over HTTP, and tables over WebSockets. */
import type { Download } from "./messages";
import routes from "./routes.json";
import { TableSocket } from "./socket";
import { type Operation, Refusal, type Transport } from "./transport";

/** An operation's method and path, with a `{name}` for each argument in the path or query. */
function requestFor(name: Operation, args: object): [string, RequestInit] {
  const [method, template] = routes[name].split(" ");
  const [path, queryTemplate = ""] = template.split("?");
  const rest = new Map(Object.entries(args).filter(([, value]) => value !== undefined));
  const take = (field: string) => {
    const value = rest.get(field);
    rest.delete(field);
    return value;
  };
  const address = path.replace(/{(\w+)}/g, (_, field) => encodeURIComponent(take(field)));
  const query = new URLSearchParams();
  for (const [, field] of queryTemplate.matchAll(/{(\w+)}/g)) {
    const value = take(field);
    if (value != null) query.set(field, value);
  }
  const url = `/api${address}?${query}`.replace(/\?$/, "");
  const headers = { "Content-Type": "application/json", "Spades-Terms": "1" };
  if (method === "GET") return [url, { method, headers }];
  const body = JSON.stringify(Object.fromEntries(rest));
  return [url, { method, headers, body }];
}

async function read(response: Response) {
  const [, name] = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/) ?? [];
  if (name) return { name, text: await response.text() } satisfies Download;
  return response.status === 204 ? null : response.json();
}

/** The server's own problem, or else what the status of a proxy's error page means. */
async function refusalIn(response: Response): Promise<Refusal> {
  const { status } = response;
  const reply = await response.json().catch(() => null);
  if (reply?.type === "problem") return new Refusal(reply.message, reply.kind);
  if (status === 413) return new Refusal("That is larger than this server takes", "limit");
  if (status === 429) return new Refusal("Too many requests: wait a minute", "limit");
  if (status >= 500) {
    return new Refusal(`The server is not working (error ${status}). Try again soon`, "offline");
  }
  return new Refusal(`The server refused that (error ${status})`, "forbidden");
}

function unreachable(): never {
  throw new Refusal("The server cannot be reached. Is Spades still running?", "offline");
}

export const http: Transport = {
  async call(name, args) {
    const response = await fetch(...requestFor(name, args)).catch(unreachable);
    if (!response.ok) throw await refusalIn(response);
    return read(response).catch(unreachable);
  },
  openChannel: (code, listener) => new TableSocket(code, listener),
};
