// An ESLint rule: at every depth, the entries of a folder can be put in an order in which each imports only those before it.
// A subfolder is one entry. Loose files may import each other, so long as no subfolder is in the circle.
import fs from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";

const ROOT = path.resolve(import.meta.dirname, "../..");
const IMPORT = /\b(?:from |import[ (]\s*)"(\.[^"]+)"/g;

/** The files whose imports stand outside the order. */
export const UNORDERED = [
  // They describe the game's own modules, which stand above all of ours.
  "**/*.d.ts",
  // It takes the names of the types from types/, so that a new type is one file and one line. No code runs in a circle.
  "src/story/values.ts",
];

/** The two entries of one folder that an import goes between. The name of a subfolder ends with a slash. */
function entriesOf(file, source) {
  const ends = [file, path.posix.join(file, "..", source)];
  const [from, to] = ends.map((end) => end.split(/(?<=\/)/));
  const depth = from.findIndex((name, at) => name !== to[at]) + 1;
  return [from, to].map((names) => names.slice(0, depth).join(""));
}

/** For each entry, those that it imports, each with one of the imports. */
function readGraph() {
  const graph = new Map();
  const options = { cwd: ROOT, ignore: UNORDERED };
  for (const file of globSync("{src,plugins}/**/*.{ts,tsx}", options)) {
    const code = fs.readFileSync(path.join(ROOT, file), "utf8");
    for (const [, source] of code.matchAll(IMPORT)) {
      const [from, to] = entriesOf(file, source);
      if (!graph.has(from)) graph.set(from, new Map());
      graph.get(from).set(to, `${file} imports ${source}`);
    }
  }
  return graph;
}

let graph;

/** The shortest chain of imports from one entry to another. */
function chainBetween(from, to) {
  graph ??= readGraph();
  const chains = new Map([[from, []]]);
  for (const [entry, chain] of chains)
    for (const [next, link] of graph.get(entry) ?? [])
      if (!chains.has(next)) chains.set(next, [...chain, link]);
  return chains.get(to);
}

export const folderOrder = {
  create(context) {
    const file = path.relative(ROOT, context.filename).replaceAll("\\", "/");
    return {
      "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration[source]"({
        source,
      }) {
        if (!source.value?.startsWith(".")) return;
        const [from, to] = entriesOf(file, source.value);
        const hasFolder = from.endsWith("/") || to.endsWith("/");
        const back = hasFolder && chainBetween(to, from);
        if (back)
          context.report({
            node: source,
            message: `${from} and ${to} import each other: ${back.join("; ")}.`,
          });
      },
    };
  },
};
