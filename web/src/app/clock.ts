/** The app's time, which a server's visitor may not share. */
let ahead = 0;

/** Take the time from a reply that has just come. */
export function setAppTime(now: number | undefined): void {
  if (now) ahead = now - Date.now() / 1000;
}

/** Seconds since 1970. Unlike a timer, the date goes on while a phone sleeps. */
export const appTime = () => Date.now() / 1000 + ahead;
