// An ESLint rule: a folder imports only those that stand before it here. So no two import each other.
import path from "node:path";

const ORDER = Object.entries({
  src: [
    ...["story", "frames", "text", "locale", "saves", "delivery", "audio"],
    ...[
      "stage",
      "table",
      "offline",
      "dev",
      "system",
      "config",
      "ui",
      "themes",
      "pages",
    ],
  ],
  "plugins/compiler": [
    ...["diagnostics", "project", "remark", "scene", "tables", "ids", "load"],
    ...["screens", "assets", "fonts", "translate", "voice", "languages"],
  ],
  "plugins/analysis": [
    "headless",
    "check",
    "saves",
    "map",
    "testing",
    "report",
  ],
  "plugins/editor": [
    "find-game.ts",
    "text",
    "names",
    "rename",
    "assist",
    "server",
  ],
  "plugins/site": ["player-files.ts", "pwa", "pack", "astro"],
  "plugins/commands": ["starter", "import", "cli"],
}).flatMap(([group, folders]) => folders.map((name) => `${group}/${name}`));

const ROOT = path.resolve(import.meta.dirname, "../..");

function rankOf(file) {
  const name = path.relative(ROOT, file).replaceAll(path.sep, "/");
  return ORDER.findIndex((folder) => `${name}/`.startsWith(`${folder}/`));
}

export const folderOrder = {
  create(context) {
    const rank = rankOf(context.filename);
    const report = (node, problem) =>
      context.report({
        node,
        message: `${problem} See scripts/lint/folder-order.js.`,
      });
    return {
      Program(node) {
        if (rank < 0) report(node, "This folder has no place in the order.");
      },
      "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration[source]"({
        source,
      }) {
        if (rank < 0 || !source.value?.startsWith(".")) return;
        const other = rankOf(path.join(context.filename, "..", source.value));
        if (other > rank)
          report(source, `${ORDER[rank]} may not import ${ORDER[other]}.`);
      },
    };
  },
};
