/** Select an element's text and copy it. Says whether the browser did. */
export function copyText(element: HTMLElement | undefined): boolean {
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)
    element.select();
  else if (element) getSelection()?.selectAllChildren(element);
  // The clipboard API is withheld on plain HTTP, as on a home network; this works everywhere.
  return document.execCommand("copy");
}
