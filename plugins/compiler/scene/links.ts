import path from "node:path/posix";
import type { Image } from "mdast";
import type { Target } from "../../../src/story/program.ts";
import { Mistake } from "../diagnostics/diagnostic.ts";
import type { Compilation } from "./compilation.ts";

export const SCENE_EXTENSION = /\.mdx?$/i;

/** A scene goes by its path in NFC, with its extension in lower case. */
export function sceneName(file: string): string {
  return file
    .normalize("NFC")
    .replace(SCENE_EXTENSION, (extension) => extension.toLowerCase());
}

export function isWebLink(url: string): boolean {
  return /^(https?:\/\/|mailto:)/i.test(url);
}

/** The key in a link to the glossary. */
export const termOf = (url: string): string | undefined =>
  /^term:(.*)/is.exec(url)?.[1];

function decode(part: string): string {
  if (!part.includes("%")) return part;
  try {
    return decodeURIComponent(part).normalize("NFC");
  } catch {
    throw new Mistake(
      "bad-link",
      `\`${part}\` has a % that starts no valid escape.`,
      "Write a plain percent sign as `%25`.",
    );
  }
}

/** The path under content/ that a link in `from` leads to. */
function resolve(from: string, link: string): string {
  const written = decode(link).replaceAll("\\", "/");
  return written.startsWith("/")
    ? path.normalize(written.replace(/^\/(content\/)?/, ""))
    : path.join(path.dirname(from), written);
}

/** What a link in `from` says to lead to a path under content/. */
export const relativeLink = (from: string, file: string): string =>
  path.relative(path.dirname(`/${from}`), `/${file}`);

export function targetOf(from: string, url: string): Target {
  const [, link = "", fragment] = /^([^#]*)#?(.*)$/s.exec(url)!;
  if (url === "" || (link !== "" && !SCENE_EXTENSION.test(link))) {
    throw new Mistake(
      "bad-link",
      `\`(${url})\` is not a scene, a section or a web address.`,
      "Write `(file.md)`, `(file.md#section)`, `(#section)`, `(term:key)` or `(https://…)`. For plain brackets, write `\\[`.",
    );
  }
  const file = link === "" ? from : sceneName(resolve(from, link));
  return fragment
    ? { file, section: decode(fragment).toLowerCase() }
    : { file };
}

/** As `targetOf`, for a link in the scene being compiled. */
export function compileTarget(compilation: Compilation, url: string): Target {
  const target = targetOf(compilation.file, url);
  const { file, section } = target;
  const [link, fragment] = url.split("#");
  if (link) compilation.use("scene", file, link);
  if (section) compilation.use("section", `${file}#${section}`, fragment);
  return target;
}

/** The key under which the entries into a section are counted. */
export function sectionKey(compilation: Compilation, link: string): string {
  if (!/#./.test(link)) {
    throw new Mistake(
      "bad-link",
      `\`visits\` counts the entries into a section, and "${link}" names none.`,
      'Write `visits("#section")` or `visits("file.md#section")`.',
    );
  }
  const target = compileTarget(compilation, link);
  compilation.refer({ type: "visits", target });
  return `${target.file}#${target.section}`;
}

/** An image alone on a line is `bg`, with its description. */
export function compileImage(compilation: Compilation, image: Image): void {
  if (/^[a-z]+:|^$/i.test(image.url)) {
    throw new Mistake(
      "bad-link",
      "A background must be a file of the game, so that it shows offline.",
      "Save the picture under content/backgrounds/, and link to it there.",
    );
  }
  const file = resolve(compilation.file, image.url);
  const name = /^backgrounds\/(.+)\.\w+$/.exec(file)?.[1] ?? `~/${file}`;
  compilation.refer({ type: "image", file, key: `backgrounds/${name}` });
  compilation.use("asset", `backgrounds/${name}`, image.url);
  if (image.alt) {
    const quoted = image.alt.replace(/[\\{]/g, "\\$&");
    compilation.note("quoted", ["args", "alt", "text"], quoted);
  }
  compilation.emit({
    op: "command",
    name: "bg",
    args: {
      name: { constant: name },
      ...(image.alt && { alt: { text: image.alt } }),
    },
  });
}

const PLACE =
  /(?:#[\p{L}%]|term:|[^()[\]]{0,200}\.(?:mdx?|png|jpe?g|webp|svg|avif)\b)/u
    .source;
const ALMOST_A_LINK = new RegExp(
  [
    // A space too many, or brackets of the wrong kind.
    `\\]\\((?:#|term:)|\\]\\s*[(（[]\\s*${PLACE}|\\)\\[${PLACE}`,
    // A bracket is missing.
    `\\]${PLACE}[^\\s()]{0,200}\\)\\s*$|\\[[^[\\]]*\\(${PLACE}[^[\\]()]{0,200}\\)\\s*$`,
  ].join("|"),
  "iu",
);

/** Whether text, as written, was meant for a local link that Markdown did not take. */
export const isAlmostLink = (written: string): boolean =>
  ALMOST_A_LINK.test(written.replace(/\\\[[^[\]]*\]|\\./g, "_"));

export function refuseBrokenLink(written: string): void {
  if (!isAlmostLink(written)) return;
  throw new Mistake(
    "bad-link",
    "This looks like a link, but Markdown does not read it as one.",
    "Write `[text](file.md#section)` with no space before the `(` or between braces, and `%20` for a space in a name. For plain brackets, write `\\[`.",
  );
}
