/** Every code and link that players pass on, read as they type or paste it. */
import { hasServer, meeting } from "../api/host";
import { call, Refusal } from "../api/transport";

export interface CodeKind {
  /** It opens at `path/CODE`, and its links say so. */
  path: string;
  /** A typed code is known by its length, and a token has none. Kinds that can open in one app share none. */
  lengths?: number[];
  /** Refuses a code that leads nowhere, while it is still in the box to be corrected. */
  check?: (code: string) => Promise<unknown>;
  needsNoServer?: boolean;
}

export const CODES = {
  challenge: { path: "/challenge", needsNoServer: true },
  table: { path: "/t", lengths: [6], check: (code) => call("find_table", { code }) },
  event: { path: "/events", lengths: [8], check: (code) => call("get_event", { code }) },
  partner: { path: "/find", lengths: [10] },
  device: { path: "/devices", lengths: [12, 20] },
  invitation: { path: "/t", lengths: [12], check: checkInvitation, needsNoServer: true },
  tournament: { path: "/follow", lengths: [14] },
  ticket: { path: "/ticket", needsNoServer: true },
  slip: { path: "/slip", needsNoServer: true },
} satisfies Record<string, CodeKind>;

export interface Found {
  kind: CodeKind;
  code: string;
  /** The site that its link was for. */
  origin?: string;
}

/** A typed code is taken for the first that it fits. Only a server has devices to link. */
const KINDS: CodeKind[] = hasServer ? Object.values(CODES) : Object.values(CODES).reverse();
/** No code has a letter that reads like a digit. */
const LETTERS = /^[A-HJKMNP-Z2-9]+$/;
const SITE = /https?:\/\/[\w.:[\]-]+((\/[\w.~-]+)+(?=\/#\/))?/gi;
const TOKEN = /^[\w-]{60,}$/;

const bare = (code: string) => code.replace(/[^a-z\d]/gi, "").toUpperCase();

/** An invitation is to a table on a phone, and only that phone can say more of it. */
async function checkInvitation(code: string): Promise<void> {
  if (!meeting) throw new Refusal("That table is on a phone. Open its own link.", "missing");
  if (code.length !== CODES.invitation.lengths[0] || !LETTERS.test(code))
    throw new Refusal("A code has 12 letters and digits, with no I, L, O, 0 or 1.", "invalid");
}

/** The code in a pasted link or message, or in what was typed. */
export function codeIn(pasted: string): Found | undefined {
  // Mail may have escaped a link, or wrapped and quoted it.
  const text = pasted.normalize("NFKC").replace(/%[0-7][\da-f]/gi, decodeURIComponent);
  const joined = text.replace(/[\s>]/g, "");
  const found = linkIn(text, joined);
  if (found) return { ...found, origin: text.match(SITE)?.at(-1) };
  if (TOKEN.test(text.trim())) return { kind: CODES.challenge, code: joined };
  const capitals = text.match(/\b[A-Z\d-]+\b/g) ?? [];
  for (const code of [typedCode(text), ...capitals.map(bare).reverse()]) {
    const kind = KINDS.find(({ lengths }) => lengths?.includes(code.length));
    if (kind && LETTERS.test(code)) return { kind, code };
  }
}

/** All that was typed as one code, but for a label such as "Table code:". */
export const typedCode = (text: string) => bare(text.replace(/^.*code|\?.*/gis, ""));

function linkIn(text: string, joined: string): Found | undefined {
  for (const kind of KINDS) {
    const { path, lengths } = kind;
    const after = (source: string, start: string) =>
      [...source.matchAll(new RegExp(`${start}/([\\w-]+)`, "gi"))].map((match) => match[1]);
    // Words after a token come along with it, and the app ignores them.
    const code = lengths
      ? after(`${text} ${joined}`, path)
          .map(bare)
          .find(({ length }) => lengths.includes(length))
      : after(joined, `#${path}`).at(0);
    if (code) return { kind, code };
  }
}
