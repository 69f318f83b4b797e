/** What the page reads from its browser. */
const BROWSERS = {
  Edg: "Edge",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  Chrome: "Chrome",
  CriOS: "Chrome",
  Safari: "Safari",
};
const SYSTEMS = {
  iPhone: "iPhone",
  iPad: "iPad",
  Android: "Android",
  Windows: "Windows",
  Mac: "Mac",
  CrOS: "Chromebook",
  Linux: "Linux",
};

/** "Safari on iPhone". Browsers name their rivals too, so the first match of each list counts. */
export function deviceLabel(agent = navigator.userAgent): string {
  const first = (names: object) =>
    Object.entries(names).find(([mark]) => agent.includes(mark))?.[1];
  return [first(BROWSERS) ?? "A browser", first(SYSTEMS)].filter(Boolean).join(" on ");
}
