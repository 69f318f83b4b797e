import type { DataConnection } from "peerjs";
import { EventEmitter } from "node:events";
import { afterEach, expect, test, vi } from "vitest";
import { greetGuest, greetHost, PROTOCOL } from "./greeting";
import { asGuest, asHost, newKey, newToken } from "./invitation";
import { Closed, Link } from "./link";

vi.stubGlobal("removeEventListener", () => {});
afterEach(() => void vi.useRealTimers());

/** Two joined links, with the certificates that each end has and is shown. */
function linked(guestSees = ["GG", "HH"], hostSees = ["HH", "GG"]) {
  const ends = [new EventEmitter(), new EventEmitter()];
  const sent: Uint8Array[][] = [[], []];
  const [guest, host] = [guestSees, hostSees].map((names, side) => {
    const [localDescription, remoteDescription] = names.map((name) => ({
      sdp: `v=0\r\na=fingerprint:sha-256 ${name}\r\n`,
    }));
    const connection = Object.assign(ends[side], {
      open: true,
      dataChannel: { bufferedAmount: 0 },
      peerConnection: { localDescription, remoteDescription },
      send(piece: Uint8Array) {
        sent[side].push(piece);
        ends[1 - side].emit("data", piece.buffer);
      },
      close: () => ends[1 - side].emit("close"),
    });
    return new Link(connection as unknown as DataConnection, 100_000);
  });
  return { guest, host, ends, sent };
}

const keys = await asHost(await newKey());
const guestKeys = await asGuest(keys.invitation);
const token = newToken();

test("a guest with the invitation meets its host, and the address gives neither away", async () => {
  const { guest, host } = linked();
  const greetings = [greetHost(guest, guestKeys, () => token), greetGuest(host, keys, vi.fn())];
  expect(await Promise.all(greetings)).toEqual([undefined, token]);
  expect(keys.invitation).toMatch(/^[A-HJKMNP-Z2-9]{12}$/);
  expect(guestKeys.address).toBe(keys.address);
  expect(keys.address.toUpperCase()).not.toContain(keys.invitation);
});

test.each([
  ["has no invitation", async () => [await asGuest("ABCDEFGHJKMN"), linked()] as const],
  ["is passed on by a third", async () => [guestKeys, linked(["GG", "XX"], ["HH", "XX"])] as const],
])("a host tells nothing to a page that %s", async (_, prepare) => {
  const [theirs, { guest, host, sent }] = await prepare();
  void greetHost(guest, theirs, () => token);
  await expect(greetGuest(host, keys, vi.fn())).rejects.toThrow("no invitation");
  expect(sent[1]).toEqual([]);
});

test.each([
  ["impostor", async (ends: string) => (await asHost(await newKey())).prove(ends), PROTOCOL],
  ["impostor", () => keys.prove("another link"), PROTOCOL],
  ["impostor", async () => "nonsense", PROTOCOL],
  ["old host", keys.prove, PROTOCOL - 1],
  ["old guest", keys.prove, PROTOCOL + 1],
])("a guest keeps its token, and says %s", async (refusal, prove, protocol) => {
  const { guest, host, sent } = linked();
  host.send(JSON.stringify({ proof: await prove(host.ends("host")), protocol }));
  expect(await greetHost(guest, guestKeys, () => token)).toBe(refusal);
  expect(sent[0]).toHaveLength(1);
});

test("a host learns that a guest has a newer release", async () => {
  const { guest, host } = linked();
  guest.send(JSON.stringify({ knock: await keys.knock(guest.ends("guest")), protocol: 99 }));
  expect(await new Promise((told) => greetGuest(host, keys, told))).toBe("old host");
});

test("a long text arrives whole, and one past the limit closes the link", async () => {
  const { guest, host } = linked();
  host.send("♠🃏".repeat(10_000));
  expect(await guest.receive()).toBe("♠🃏".repeat(10_000));
  host.send("x".repeat(100_001));
  await expect(guest.receive()).rejects.toThrow(Closed);
});

test("a quiet link stays, and a silent one closes within 10 s", async () => {
  vi.useFakeTimers();
  const { guest, ends } = linked();
  const closed = vi.fn();
  guest.receive().catch(closed);
  for (const end of ends) end.emit("open");
  await vi.advanceTimersByTimeAsync(60_000);
  expect(closed).not.toHaveBeenCalled();
  for (const end of ends) end.removeAllListeners();
  await vi.advanceTimersByTimeAsync(9000);
  expect(closed).toHaveBeenCalled();
});
