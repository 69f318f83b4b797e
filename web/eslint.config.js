import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import globals from "globals";
import ts from "typescript-eslint";
import { layers } from "./build/layers.js";

/** The folders of src, top first. Folders that share a line do not import each other. */
const LAYERS = [
  [""],
  ["screens"],
  ["device"],
  ["belongings", "challenges", "club", "guests", "milestones", "pass-and-play", "tournaments"],
  ["daily", "learn", "pads"],
  ["players", "history"],
  ["tables"],
  ["coach", "settings"],
  ["rules", "score"],
  ["seats"],
  ["cards"],
  ["ui"],
  ["app"],
  ["api"],
];

/** Some players say "book" and "cut", so no sentence spells out "trick" or "trump". */
const TERM = String.raw`/(\b(Trick|Trump)|\s(trick|trump))(s|ed|ing)?\b/`;
const SPELT_OUT = {
  selector: `:matches(:matches(Literal, SvelteText, SvelteLiteral)[value=${TERM}], TemplateElement[value.raw=${TERM}]):not([callee.name=term] > *, [source] > *, SvelteStyleElement *)`,
  message: "Use term(), from app/terms",
};

export default ts.config(
  { ignores: ["src/api/messages.ts"] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ["src/**/*.{ts,svelte}"],
    plugins: { page: { rules: { layers } } },
    rules: { "page/layers": ["error", ...LAYERS] },
  },
  {
    files: ["src/**/*.{ts,svelte}"],
    ignores: ["**/*.test.ts", "**/terms.ts", "**/CookoutWords.svelte"],
    rules: { "no-restricted-syntax": ["error", SPELT_OUT] },
  },
);
