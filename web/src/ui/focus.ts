let offered: HTMLElement | null | undefined;

const sheetIsOpen = () => !!document.querySelector("dialog[open]");

/** Move the focus to what the player must do next. If they are busy in a sheet, it waits for them. */
export function offerFocus(target: HTMLElement | null | undefined): void {
  offered = target;
  if (!sheetIsOpen()) target?.focus({ preventScroll: true });
}

/** After a sheet closes: to what the player must do next, or else to what opened the sheet. */
export function returnFocus(opener: Element | null): void {
  const target = offered?.isConnected && !sheetIsOpen() ? offered : opener;
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}
