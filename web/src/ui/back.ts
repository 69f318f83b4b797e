/**
 * Makes Back close the top sheet instead of leaving the screen.
 *
 * Open sheets share one spare entry in the history, for Back to use up. It stays when they close
 * some other way, since removing it would race with a link in the sheet; Back then skips over it.
 */
import { tick } from "svelte";

const closers: (() => void)[] = [];
const spareHere = () => (history.state?.spare ? location.href : null);
let spareAt = spareHere();

function addSpare(): void {
  if (!spareHere()) history.pushState({ spare: true }, "");
  spareAt = location.href;
}

addEventListener("popstate", async () => {
  const usedUp = spareAt === location.href && !spareHere();
  spareAt = spareHere();
  if (!usedUp) return;
  if (!closers.length) return history.back();
  closers.at(-1)!();
  await tick();
  if (closers.length) addSpare();
});

/** Back calls `close`, until the returned function is called. */
export function onBack(close: () => void): () => void {
  closers.push(close);
  addSpare();
  return () => closers.splice(closers.indexOf(close), 1);
}
