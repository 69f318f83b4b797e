import { afterEach, expect, test, vi } from "vitest";
import { http } from "./http";
import type { Refusal } from "./transport";

afterEach(() => vi.unstubAllGlobals());

function refusalFor(reply: () => Promise<Response>) {
  vi.stubGlobal("fetch", reply);
  return http.call("get_statistics", {}).catch((refusal) => refusal) as Promise<Refusal>;
}

test.each([
  [413, "<html>Request Entity Too Large</html>", "limit", "larger than this server takes"],
  [429, "", "limit", "Too many requests"],
  [502, "<html>Bad Gateway</html>", "offline", "not working (error 502)"],
  [504, '{"message":"Gateway timeout"}', "offline", "not working (error 504)"],
  [403, "Forbidden", "forbidden", "refused that (error 403)"],
  [413, '{"type":"problem","kind":"limit","message":"At most 5 bytes"}', "limit", "At most 5"],
  [200, "<html>Sign in to this network</html>", "offline", "cannot be reached"],
])("a reply of %i with %j is told as what it is", async (status, body, kind, words) => {
  const refusal = await refusalFor(async () => new Response(body, { status }));
  expect(refusal.kind).toBe(kind);
  expect(refusal.message).toContain(words);
});

test("no reply at all means that the server cannot be reached", async () => {
  const refusal = await refusalFor(() => Promise.reject(new TypeError("Failed to fetch")));
  expect(refusal.message).toContain("cannot be reached");
});
