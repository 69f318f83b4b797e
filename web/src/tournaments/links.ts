import { hasServer } from "../api/host";
import { linkTo } from "../app/router.svelte";

/** A link for another phone. The offline app may lie in a folder of its site. */
export const linkHere = (path: string, origin: string | null = null) =>
  hasServer ? linkTo(path, origin) : `${location.href.split(/[?#]/)[0]}#${path}`;
