/** A challenge travels after the # of an address, so no host ever sees it. */

/** The token in a pasted link or message, whichever site the link was for. */
export function tokenIn(pasted: string): string | undefined {
  return /\/challenge\/([\w-]+)/i.exec(pasted)?.[1];
}

export const linkTo = (token: string) => `${location.href.split(/[?#]/)[0]}#/challenge/${token}`;
