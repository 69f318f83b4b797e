/** A challenge travels after the # of an address, so no host ever sees it. */

/**
 * The token in a pasted link or message, whichever site the link was for. Mail may have wrapped,
 * quoted or escaped the link. Words after it may come along, and the app ignores them.
 */
export function tokenIn(pasted: string): string | undefined {
  const joined = pasted.replace(/%[0-7][\da-f]/gi, decodeURIComponent).replace(/[\s>]/g, "");
  return /#\/challenge\/([\w-]+)/i.exec(joined)?.[1];
}

export const linkTo = (token: string) => `${location.href.split(/[?#]/)[0]}#/challenge/${token}`;
