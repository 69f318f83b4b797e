/** Days as YYYY-MM-DD and months as YYYY-MM. Only `today` depends on the time zone. */

export const FIRST_MONTH = "2000-01";

const dateOf = (day: string) => new Date(`${day}T00:00Z`);
const dayOf = (date: Date) => date.toISOString().slice(0, 10);
const worded = (day: string, parts: Intl.DateTimeFormatOptions) =>
  dateOf(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/** The date on this device's own calendar. */
export function today(now = new Date()): string {
  return dayOf(new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())));
}

export const monthOf = (day: string) => day.slice(0, 7);

/** Whether a text names a day that has a deal to play. */
export function isPlayable(day: string): boolean {
  const real = !isNaN(dateOf(day).getTime()) && dayOf(dateOf(day)) === day;
  return real && day >= FIRST_MONTH && day <= today();
}

export const dayName = (day: string) =>
  worded(day, { weekday: "long", day: "numeric", month: "long", year: "numeric" });
export const monthName = (month: string) =>
  worded(`${month}-01`, { month: "long", year: "numeric" });

export function monthAfter(month: string, months: number): string {
  const date = dateOf(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + months);
  return monthOf(dayOf(date));
}

/** A month's weeks from Sunday, with null for the days of its neighbours. */
export function weeksOf(month: string): (string | null)[][] {
  const first = dateOf(`${month}-01`);
  const days = Array.from({ length: 42 }, (_, place) => {
    const day = dayOf(new Date(first.getTime() + (place - first.getUTCDay()) * 86_400_000));
    return monthOf(day) === month ? day : null;
  });
  return [0, 7, 14, 21, 28, 35]
    .map((start) => days.slice(start, start + 7))
    .filter((week) => week.some(Boolean));
}
