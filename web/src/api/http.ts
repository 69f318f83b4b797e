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
  if (method === "GET") return [url, { method }];
  const body = JSON.stringify(Object.fromEntries(rest));
  return [url, { method, headers: { "Content-Type": "application/json" }, body }];
}

async function read(response: Response) {
  const [, name] = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/) ?? [];
  if (name) return { name, text: await response.text() } satisfies Download;
  return response.status === 204 ? null : response.json();
}

export const http: Transport = {
  async call(name, args) {
    const request = requestFor(name, args);
    let response, reply;
    try {
      response = await fetch(...request);
      reply = await read(response);
    } catch {
      throw new Refusal("The server cannot be reached. Is Spades still running?", "offline");
    }
    if (!response.ok) throw new Refusal(reply.message, reply.kind);
    return reply;
  },
  openChannel: (code, listener) => new TableSocket(code, listener),
};
