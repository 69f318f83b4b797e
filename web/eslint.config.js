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
  ["belongings", "challenges", "club"],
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

/** A sentence that says "trick" or "trump" goes through `worded`, for those who say it otherwise. */
const TERM = String.raw`/(\b(Trick|Trump)|\s(trick|trump))(s|ed|ing)?\b/`;
const WORDED = ":matches(CallExpression[callee.name=worded], [tag.name=worded]) *";
const UNWORDED = {
  selector: `:matches(:matches(Literal, SvelteText, SvelteLiteral)[value=${TERM}], TemplateElement[value.raw=${TERM}]):not(${WORDED}, [source] > *, SvelteStyleElement *)`,
  message: "Wrap this in worded(), from app/words",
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
    ignores: ["**/*.test.ts", "**/guide.ts", "**/CookoutWords.svelte"],
    rules: { "no-restricted-syntax": ["error", UNWORDED] },
  },
  {
    files: ["src/device/worker/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        { name: "Worker", message: "Start it from the page: this can freeze a worker in Firefox" },
      ],
    },
  },
);
