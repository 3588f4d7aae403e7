// Puts the scripts that the first line needs in the page, so that it takes one round trip.
//
// Code that loads later imports these modules and must share them, which a plain inline script does not allow.
// So an import map sends their URLs to `data:` URLs. Those have no folder, and import by a prefix that the map also gives.
import fs from "node:fs/promises";
import path from "node:path";

const PREFIX = "~/";
const ISLAND_MODULE = /(?:component|renderer)-url="[^"]*?([^"/]+)"/g;
const STATIC_IMPORT = /\b(?:from|import)\s*["'`]\.\/([^"'`/]+\.js)["'`]/g;
const ANY_IMPORT = /\b((?:from|import\(?)\s*["'`])\.\/(?=[^"'`/]+\.js["'`])/g;
/** Each `import()` parses the URL of the module that makes it, here a very long one. So the page makes them instead. */
const LATER_IMPORT = /\bimport\((?=["'`]~\/)/g;
const PRELUDE = "self.Astro={};self.paperstageImport=url=>import(url)";
const DEFAULT_EXPORT = /\bas default\b|\bexport default\b/;
/** Islands load nothing until this has run. */
const LOAD_DIRECTIVE = /<script>[^<]*astro:load[^<]*<\/script>/;

const SCRIPTS_URL = /component-url="([^"]*\/)/;
/** A policy may forbid `data:` scripts, and a module that loads before the map would not share ours. */
const UNSUITABLE =
  /<meta http-equiv="content-security-policy"|<script type="module"/i;

/** `folder` is the bundler's, on disk. */
export async function withScriptsInline(
  html: string,
  folder: string,
): Promise<string> {
  if (UNSUITABLE.test(html)) return html;
  const url = SCRIPTS_URL.exec(html)![1]!;
  const names = new Set(capturesOf(html, ISLAND_MODULE));
  const imports: Record<string, string> = { [PREFIX]: url };
  for (const name of names) {
    const code = await fs.readFile(path.join(folder, name), "utf8");
    for (const other of capturesOf(code, STATIC_IMPORT)) names.add(other);

    const ownUrl = `new URL(${JSON.stringify(url + name)},document.baseURI).href`;
    const moved = code
      .replace(ANY_IMPORT, `$1${PREFIX}`)
      .replace(LATER_IMPORT, "self.paperstageImport(")
      .replace(/\bimport\.meta\b/g, () => `({url:${ownUrl}})`);
    const alias = `"${PREFIX}${name}"`;
    imports[PREFIX + name] = dataUrl(`${moved}//# sourceURL=${name}`);
    imports[url + name] = dataUrl(
      `export*from${alias};${DEFAULT_EXPORT.test(code) ? `export{default}from${alias}` : ""}`,
    );
  }

  // The map goes last, so that the title is drawn while it arrives.
  const map = JSON.stringify({ imports });
  const [directive] = LOAD_DIRECTIVE.exec(html)!;
  return html
    .replace(directive, `<script>${PRELUDE}</script>`)
    .replace(
      /<\/body>(?![^]*<\/body>)/,
      (end) => `<script type="importmap">${map}</script>${directive}${end}`,
    );
}

const capturesOf = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, capture]) => capture!);

/** Escapes only what a URL would lose or the page would misread, since escapes compress badly. */
function dataUrl(code: string): string {
  const unsafe = /[%#\p{Cc}]|<(?=!--|\/?script)/giu;
  return `data:text/javascript,${code.replace(unsafe, encodeURIComponent)}`;
}
