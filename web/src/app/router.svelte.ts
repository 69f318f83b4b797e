/** The page's place is kept after the # of its address, so the server has one page to serve. */
import { matchPath } from "./paths";

const current = () => location.hash.slice(1) || "/";

let path = $state(current());
addEventListener("hashchange", () => {
  path = current();
  scrollTo(0, 0);
});

/** The first of the routes that matches the address, with its parameters. */
export function currentRoute<Target>(routes: Record<string, Target>) {
  for (const [pattern, target] of Object.entries(routes)) {
    const params = matchPath(pattern, path);
    if (params) return { path, target, params };
  }
  return null;
}

/** Go to a path such as `/new`. With `replace`, Back skips the present screen. */
export function go(to: string, { replace = false } = {}): void {
  if (replace) location.replace(`#${to}`);
  else location.hash = to;
}

/** A link to one of the page's paths, for other people or another device. */
export const linkTo = (path: string, origin: string | null) =>
  `${origin ?? location.origin}/#${path}`;
