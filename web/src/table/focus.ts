/** Move the focus to what the player must do next, unless they are busy in a sheet. */
export function offerFocus(target: HTMLElement | null | undefined): void {
  if (!document.querySelector("dialog[open]")) target?.focus({ preventScroll: true });
}
