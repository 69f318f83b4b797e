/** A challenge travels after the # of an address, so no host ever sees it. */
import { codeIn, CODES } from "../app/codes";

/** The token in a pasted link or message, whichever site the link was for. */
export function tokenIn(pasted: string): string | undefined {
  const found = codeIn(pasted);
  return found?.kind === CODES.challenge ? found.code : undefined;
}

export const linkTo = (token: string) => `${location.href.split(/[?#]/)[0]}#/challenge/${token}`;
