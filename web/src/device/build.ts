/** Where this build's files are, as `spades site` wrote it into the page. */
import { offlineBuild } from "../api/host";

export interface Build {
  id: string;
  /** The site's own address. Several sites may share an origin, so all storage is named by it. */
  root: string;
  pyodide: string;
  archives: string[];
}

const root = new URL(".", location.href).href;
const { pyodide = "", archives = "" } =
  document.querySelector<HTMLElement>('meta[name="spades-build"]')?.dataset ?? {};

export const build: Build = {
  id: offlineBuild ?? "",
  root,
  pyodide: root + pyodide,
  archives: archives.split(" ").map((path) => root + path),
};
