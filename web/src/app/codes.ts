/** Every code and link that players pass on, read as they type or paste it. */
import { call } from "../api/transport";

export interface CodeKind {
  /** It opens at `path/CODE`, and its links say so. */
  path: string;
  /** A typed code is known by its length, so no two kinds share one. A token has none. */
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
} satisfies Record<string, CodeKind>;

export interface Found {
  kind: CodeKind;
  code: string;
  /** The site that its link was for. */
  origin?: string;
}

const KINDS: CodeKind[] = Object.values(CODES);
/** No code has a letter that reads like a digit. */
const LETTERS = /^[A-HJKMNP-Z2-9]+$/;
const TOKEN = /^[\w-]{60,}$/;

const bare = (code: string) => code.replace(/[^a-z\d]/gi, "").toUpperCase();

/** The code in a pasted link or message, or in what was typed. */
export function codeIn(pasted: string): Found | undefined {
  // Mail may have escaped a link, or wrapped and quoted it.
  const text = pasted.normalize("NFKC").replace(/%[0-7][\da-f]/gi, decodeURIComponent);
  const joined = text.replace(/[\s>]/g, "");
  const found = linkIn(text, joined);
  if (found) return { ...found, origin: text.match(/https?:\/\/[\w.:[\]-]+/gi)?.at(-1) };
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
