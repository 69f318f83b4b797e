/** An ESLint rule that keeps the page's imports pointing one way. */
import path from "node:path";

const SOURCE = path.resolve(import.meta.dirname, "../src");

/** The folder of `src` that holds a file, or "" for a file at its top. */
const folderOf = (file) => path.relative(SOURCE, path.dirname(file)).split(path.sep)[0];

/** Takes the layers, top first. A folder may import only from itself and the layers below its own. */
export const layers = {
  meta: { schema: false },
  create(context) {
    const depthOf = (folder) => context.options.findIndex((layer) => layer.includes(folder));
    const here = folderOf(context.filename);

    function check({ source }) {
      if (!source?.value?.startsWith(".")) return;
      const there = folderOf(path.resolve(path.dirname(context.filename), source.value));
      if (there !== here && depthOf(there) <= depthOf(here)) {
        const message = `src/${here} may not import src/${there}: see LAYERS in eslint.config.js`;
        context.report({ node: source, message });
      }
    }

    return {
      Program(node) {
        if (depthOf(here) < 0)
          context.report({ node, message: `Add src/${here} to LAYERS in eslint.config.js` });
      },
      "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration": check,
    };
  },
};
