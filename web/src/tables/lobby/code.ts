/** The table code in a pasted link or message. Anything else is for the server to read. */
export function codeIn(pasted: string): string {
  return /\/t\/([\w-]+)/i.exec(pasted)?.[1] ?? pasted.replace(/[/.]/g, " ");
}
