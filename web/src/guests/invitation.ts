/**
 * A table's invitation is a short digest of its host's key, so it does two jobs: it lets a guest
 * in, and it tells the host from anyone else. The meeting point sees only a digest of it.
 */
import { CODES } from "../app/codes";

const LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
const [LENGTH] = CODES.invitation.lengths;
/** Twelve letters are 59 bits. So many rounds make each guess cost as much as 17 bits more. */
const ROUNDS = 100_000;
const ECDSA = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };

const bytes = (text: string) => new TextEncoder().encode(text);
const hex = (data: ArrayBuffer) =>
  Array.from(new Uint8Array(data), (byte) => byte.toString(16).padStart(2, "0")).join("");
const digest = async (text: string) => hex(await crypto.subtle.digest("SHA-256", bytes(text)));

export const newToken = () => hex(crypto.getRandomValues(new Uint8Array(16)).buffer);

async function slowDigest(purpose: string, text: string): Promise<string> {
  const key = await crypto.subtle.importKey("raw", bytes(text), "PBKDF2", false, ["deriveBits"]);
  const how = { name: "PBKDF2", hash: "SHA-256", salt: bytes(purpose), iterations: ROUNDS };
  return hex(await crypto.subtle.deriveBits(how, key, 256));
}

/** The point that is a public key. */
type Point = Pick<JsonWebKey, "x" | "y">;

async function invitationOf({ x, y }: Point): Promise<string> {
  const number = BigInt(`0x${await slowDigest("spades key", `${x} ${y}`)}`);
  const digits = [...number.toString(LETTERS.length).slice(-LENGTH)];
  return digits.map((digit) => LETTERS[parseInt(digit, LETTERS.length)]).join("");
}

/** A new private key, as the text that its table keeps. */
export async function newKey(): Promise<string> {
  const { privateKey } = await crypto.subtle.generateKey(ECDSA, true, ["sign"]);
  return JSON.stringify(await crypto.subtle.exportKey("jwk", privateKey));
}

/** What the host shows for one connection. */
export interface HostProof extends Point {
  signature: number[];
}

/** What anyone with an invitation can do. Each proof holds for one link's `ends` alone. */
export async function asGuest(invitation: string) {
  const secret = await slowDigest("spades invitation", invitation);
  return {
    /** The host's id at the meeting point. */
    address: `spades-${(await digest(`address ${secret}`)).slice(0, 32)}`,
    /** Shows that one has the invitation, without giving it away. */
    knock: (ends: string) => digest(`knock ${secret} ${ends}`),
    async isHost({ x, y, signature }: HostProof, ends: string): Promise<boolean> {
      if ((await invitationOf({ x, y })) !== invitation) return false;
      const jwk = { kty: "EC", crv: ECDSA.namedCurve, x, y };
      const key = await crypto.subtle.importKey("jwk", jwk, ECDSA, false, ["verify"]);
      return crypto.subtle.verify(ECDSA, key, Uint8Array.from(signature), bytes(ends));
    },
  };
}

/** What only the holder of the key can do besides. */
export async function asHost(text: string) {
  const jwk: JsonWebKey = JSON.parse(text);
  const key = await crypto.subtle.importKey("jwk", jwk, ECDSA, false, ["sign"]);
  const invitation = await invitationOf(jwk);
  return {
    ...(await asGuest(invitation)),
    invitation,
    /** With this a reloaded page takes its address back from the socket that it left behind. */
    addressToken: await digest(`address token ${text}`),
    async prove(ends: string): Promise<HostProof> {
      const signature = await crypto.subtle.sign(ECDSA, key, bytes(ends));
      return { x: jwk.x, y: jwk.y, signature: [...new Uint8Array(signature)] };
    },
  };
}

export type GuestKeys = Awaited<ReturnType<typeof asGuest>>;
export type HostKeys = Awaited<ReturnType<typeof asHost>>;
