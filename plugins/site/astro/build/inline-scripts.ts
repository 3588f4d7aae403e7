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
      for (const [code, ...names] of modules) {
        const blob = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
        for (const name of names) imports["${PREFIX}" + name] = imports[url + name] = blob;
      }
    const map = { type: "importmap", text: JSON.stringify({ imports }) };
    document.head.append(Object.assign(document.createElement("script"), map));
    for (const [, name] of modules) import(url + name);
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
  const moved = new Map<string, Moved>();
  for (const name of names) {
    const file = await fs.readFile(path.join(folder, name), "utf8");
    moved.set(name, moveToBlob(file, url + name));
    for (const other of moved.get(name)!.imports) names.add(other);
  }
  const modules = fewestBlobs(moved);

  // Only what the page would misread is escaped, since escapes compress badly.
  const data = JSON.stringify({ url, modules }).replace(
    /<(?=!--|\/?script)/gi,
    "\\u003c",
  );
  const block = `<script type="application/json" id="paperstage-scripts">${data}</script>`;
  const [directive, loadIslands] = LOAD_DIRECTIVE.exec(html)!;
  // The scripts go after the title, which is drawn while they arrive, and before the story's pictures, which would slow them.
  return html
    .replace(directive, "")
    .replace("<title>", (title) => PROBE + title)
    .replace(/<\/astro-island>(?![^]*<\/astro-island>)/, (end) => end + block)
    .replace(/<\/body>(?![^]*<\/body>)/, (end) => loader(loadIslands!) + end);
}

/** Each blob costs a wait on the browser's own process, so a module that only passes on another's exports joins that one. */
function fewestBlobs(
  moved: Map<string, Moved>,
): [code: string, ...names: string[]][] {
  const all = [...moved];
  return all
    .filter(([, { passesOn }]) => !passesOn)
    .map(([name, { code }]) => {
      const joining = all.filter(([, { passesOn }]) => passesOn === name);
      return [
        [
          code,
          ...joining.map(([, it]) => it.code),
          `//# sourceURL=${name}`,
        ].join(""),
        name,
        ...joining.map(([other]) => other),
      ];
    });
}

interface Moved {
  code: string;
  /** The files beside it that it needs before it can run. */
  imports: string[];
  /** The file whose exports it passes on, if that is all that it does. */
  passesOn?: string;
}

/** `url` is where the module was. */
export function moveToBlob(code: string, url: string): Moved {
  const { module, program } = parseSync("module.js", code);
  const { staticImports, staticExports, dynamicImports, importMetas } = module;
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
  const imports = needed.map(({ start, end }) =>
    code.slice(start + '"./'.length, end - 1),
  );
  const onlyExports = staticExports.length === 1 && program.body.length === 1;
  return {
    code: [...edits]
      .sort(([a], [b]) => b - a)
      .reduce(
        (rest, [start, [end, text]]) =>
          rest.slice(0, start) + text + rest.slice(end),
        code,
      ),
    imports,
    passesOn: onlyExports ? imports[0] : undefined,
  };
}
