// Puts the scripts that the first line needs in the page, so that it takes one round trip.
//
// Code that loads later imports these modules and must share them, which a plain inline script does not allow.
// So the page makes a blob of each, and an import map sends its URL there. A blob has no folder, so it imports
// by a prefix that the map also gives.
import fs from "node:fs/promises";
import path from "node:path";
import { minifySync, parseSync, type ESTree } from "vite";

type Span = ESTree.Span;

const PREFIX = "~/";
const ISLAND = /<astro-island [^>]*/;
const ISLAND_MODULE = / (?:component|renderer)-url="([^"]*\/)([^"/]+)"/g;
/** Islands load nothing until this has run. */
const LOAD_DIRECTIVE = /<script>([^<]*astro:load[^<]*)<\/script>/;

/** A policy may forbid `blob:` scripts, and a module that loads before the map would not share ours. */
const UNSUITABLE =
  /<meta http-equiv="content-security-policy"|<script type="module"/i;

const script = (code: string): string =>
  `<script>${minifySync("page.js", code).code}</script>`;

/**
 * A host's own policy may forbid blobs too, and an import map cannot be taken back. So an empty one is tried while the
 * scripts are still arriving. If it fails, they come from their files.
 */
const PROBE = script(`
  self.Astro = {};
  self.paperstageBlobs = new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("script"), {
      src: URL.createObjectURL(new Blob([], { type: "text/javascript" })), onload, onerror
    }))
  ).then(() => true, () => false)
`);

/** It asks for all the modules at once, so that none waits until another has been read. */
const loader = (loadIslands: string): string =>
  script(`paperstageBlobs.then((allowed) => {
    const block = document.getElementById("paperstage-scripts");
    const { url, modules } = JSON.parse(block.text);
    const imports = { "${PREFIX}": url };
    block.remove();
    if (allowed)
      for (const name in modules)
        imports["${PREFIX}" + name] = imports[url + name] =
          URL.createObjectURL(new Blob([modules[name]], { type: "text/javascript" }));
    const map = { type: "importmap", text: JSON.stringify({ imports }) };
    document.head.append(Object.assign(document.createElement("script"), map));
    for (const name in modules) import(url + name);
    ${loadIslands}
  })`);

/** `folder` is the bundler's, on disk. */
export async function withScriptsInline(
  html: string,
  folder: string,
): Promise<string> {
  if (UNSUITABLE.test(html)) return html;
  const entries = [...ISLAND.exec(html)![0].matchAll(ISLAND_MODULE)];
  const url = entries[0]![1]!;
  const names = new Set(entries.map(([, , name]) => name!));
  const modules: Record<string, string> = {};
  for (const name of names) {
    const file = await fs.readFile(path.join(folder, name), "utf8");
    const { code, imports } = moveToBlob(file, url + name);
    for (const other of imports) names.add(other);
    modules[name] = `${code}//# sourceURL=${name}`;
  }

  // Only what the page would misread is escaped, since escapes compress badly.
  const data = JSON.stringify({ url, modules }).replace(
    /<(?=!--|\/?script)/gi,
    "\\u003c",
  );
  const block = `<script type="application/json" id="paperstage-scripts">${data}</script>`;
  const [directive, loadIslands] = LOAD_DIRECTIVE.exec(html)!;
  // The scripts go last, so that the title is drawn while they arrive.
  return html
    .replace(directive, "")
    .replace("<title>", (title) => PROBE + title)
    .replace(
      /<\/body>(?![^]*<\/body>)/,
      (end) => `${block}${loader(loadIslands!)}${end}`,
    );
}

/** `url` is where the module was. `imports` are the files beside it that it needs before it can run. */
export function moveToBlob(
  code: string,
  url: string,
): { code: string; imports: string[] } {
  const { staticImports, staticExports, dynamicImports, importMetas } =
    parseSync("module.js", code).module;
  const requests = (statements: { moduleRequest: Span | null }[]): Span[] =>
    statements
      .flatMap(({ moduleRequest }) => moduleRequest ?? [])
      .filter(({ start }) => code.startsWith("./", start + 1));
  const needed = requests([
    ...staticImports,
    ...staticExports.flatMap(({ entries }) => entries),
  ]);

  const meta = `({url:new URL(${JSON.stringify(url)},document.baseURI).href})`;
  // By where each starts, since every name that one statement exports has that statement's request.
  const edits = new Map<number, [end: number, text: string]>();
  for (const { start, end } of importMetas) edits.set(start, [end, meta]);
  for (const { start } of [...needed, ...requests(dynamicImports)])
    edits.set(start + 1, [start + '"./'.length, PREFIX]);
  return {
    code: [...edits]
      .sort(([a], [b]) => b - a)
      .reduce(
        (rest, [start, [end, text]]) =>
          rest.slice(0, start) + text + rest.slice(end),
        code,
      ),
    imports: needed.map(({ start, end }) =>
      code.slice(start + '"./'.length, end - 1),
    ),
  };
}
