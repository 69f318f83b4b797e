const CANNOT = "Spades cannot start";

export const FULL =
  "This device’s storage is full. Nothing is lost: free some space, then try again.";

/** Each reason why a tab cannot play: a title, what to do, and the button that reloads. */
export const HALTS = {
  superseded: [
    "Open in another tab",
    "Spades is now playing in another tab. Nothing is lost.",
    "Play here",
  ],
  insecure: ["Spades needs HTTPS", "A browser keeps an app offline only from an https:// address."],
  lacking: [
    CANNOT,
    "This browser lacks something that Spades needs. Update it or, in Lockdown Mode, turn that off for this site.",
  ],
  forbidden: [
    CANNOT,
    "This browser does not let Spades save your games. Allow this site to store data, or leave private browsing, then try again.",
  ],
  full: [CANNOT, FULL],
  lost: [
    "Your games are out of reach",
    "The browser’s storage has stopped answering. Nothing is lost. Reload, and if that does not help, close the browser or app fully and open it again.",
    "Reload",
  ],
  unreadable: [CANNOT, "It could not read its store of your games, and has changed nothing in it."],
  incomplete: [CANNOT, "Some of its files are missing. Connect to the internet, and try again."],
  failed: [
    CANNOT,
    "This browser could not run it. Close other apps and tabs, or update the browser.",
  ],
  killed: [
    CANNOT,
    "The browser ended it twice while it was starting, perhaps for want of memory. Close other apps and tabs, and try again.",
  ],
  stopped: ["Spades has stopped", "Your games are saved.", "Reload"],
} satisfies Record<string, [title: string, text: string, action?: string]>;

export type Halt = keyof typeof HALTS;
