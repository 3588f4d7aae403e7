// Puts the scripts that the first line needs in the page, so that it takes one round trip.
//
// Code that loads later imports these modules and must share them, which a plain inline script does not allow.
// So the page makes a blob of each, and an import map sends its URL there. A blob has no folder, so it imports
// by a prefix that the map also gives.
import fs from "node:fs/promises";
import path from "node:path";

const PREFIX = "~/";
const ISLAND_MODULE = /(?:component|renderer)-url="[^"]*?([^"/]+)"/g;
const STATIC_IMPORT = /\b(?:from|import)\s*["'`]\.\/([^"'`/]+\.js)["'`]/g;
const ANY_IMPORT = /\b((?:from|import\(?)\s*["'`])\.\/(?=[^"'`/]+\.js["'`])/g;
/** Islands load nothing until this has run. */
const LOAD_DIRECTIVE = /<script>[^<]*astro:load[^<]*<\/script>/;

const SCRIPTS_URL = /component-url="([^"]*\/)/;
/** A policy may forbid `blob:` scripts, and a module that loads before the map would not share ours. */
const UNSUITABLE =
  /<meta http-equiv="content-security-policy"|<script type="module"/i;

/** Runs in the page. It asks for all the modules at once, so that none waits until another has been read. */
const LOADER = `
  const block = document.getElementById("paperstage-scripts");
  const { url, modules } = JSON.parse(block.text);
  const imports = { "${PREFIX}": url };
  block.remove();
  for (const name in modules)
    imports["${PREFIX}" + name] = imports[url + name] =
      URL.createObjectURL(new Blob([modules[name]], { type: "text/javascript" }));
  const map = { type: "importmap", text: JSON.stringify({ imports }) };
  document.head.append(Object.assign(document.createElement("script"), map));
  for (const name in modules) import(url + name);
`.replace(/\n */g, "");

/** `folder` is the bundler's, on disk. */
export async function withScriptsInline(
  html: string,
  folder: string,
): Promise<string> {
  if (UNSUITABLE.test(html)) return html;
  const url = SCRIPTS_URL.exec(html)![1]!;
  const names = new Set(capturesOf(html, ISLAND_MODULE));
  const modules: Record<string, string> = {};
  for (const name of names) {
    const code = await fs.readFile(path.join(folder, name), "utf8");
    for (const other of capturesOf(code, STATIC_IMPORT)) names.add(other);

    const ownUrl = `new URL(${JSON.stringify(url + name)},document.baseURI).href`;
    const moved = code
      .replace(ANY_IMPORT, `$1${PREFIX}`)
      .replace(/\bimport\.meta\b/g, () => `({url:${ownUrl}})`);
    modules[name] = `${moved}//# sourceURL=${name}`;
  }

  // Only what the page would misread is escaped, since escapes compress badly.
  const data = JSON.stringify({ url, modules }).replace(
    /<(?=!--|\/?script)/gi,
    "\\u003c",
  );
  const block = `<script type="application/json" id="paperstage-scripts">${data}</script>`;
  const [directive] = LOAD_DIRECTIVE.exec(html)!;
  // The scripts go last, so that the title is drawn while they arrive.
  return html
    .replace(directive, "<script>self.Astro={}</script>")
    .replace(
      /<\/body>(?![^]*<\/body>)/,
      (end) => `${block}<script>(()=>{${LOADER}})()</script>${directive}${end}`,
    );
}

const capturesOf = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, capture]) => capture!);
