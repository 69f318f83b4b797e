/** Where this build's files are, as `spades site` wrote it into the page. */
import { offlineBuild } from "../api/host";

export interface Build {
  id: string;
  /** The site's own address. Several sites may share an origin, so all storage is named by it. */
  root: string;
  /** What `spades bench` gave on the computer that built the site. */
  signature: string;
  pyodide: string;
  archives: string[];
}

const root = new URL(".", location.href).href;
const {
  signature = "",
  pyodide = "",
  archives = "",
} = document.querySelector<HTMLElement>('meta[name="spades-build"]')?.dataset ?? {};

/** All of an iPhone's browsers are Apple's WebKit. Chromium names it too, but also itself. */
export const onAppleWebKit = /AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent);

export const build: Build = {
  id: offlineBuild ?? "",
  root,
  signature,
  pyodide: root + pyodide,
  archives: archives.split(" ").map((path) => root + path),
};
