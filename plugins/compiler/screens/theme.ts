// What a game's look is made of: a base theme, pictures for parts of it, and a stylesheet of its own.
import path from "node:path";
import { unescape } from "node:querystring";
import {
  Mistake,
  placeAt,
  type Diagnostic,
} from "../diagnostics/diagnostic.ts";
import { suggest } from "../diagnostics/suggest.ts";
import type { Project } from "../project/project.ts";

/** Each is a stylesheet in src/themes. */
const BASES = ["paper", "glass", "page"];
const STYLESHEET = "theme.css";
/** The keys of `theme` whose values are files. src/themes/pictures.css draws them. */
const PICTURES = ["text-box", "button", "button-hover", "cursor"].map(
  (part) => `${part}-picture`,
);
/** Browsers ignore a larger one. */
const LARGEST_CURSOR = 128;

export interface Theme {
  base: string;
  /** By CSS variable, as paths on disk. */
  pictures: [variable: string, file: string][];
  stylesheet?: string;
}

const onDisk = ({ dir }: Project, file: string): string =>
  path.join(dir, "content", file);

export function themeOf(project: Project): Theme {
  const { theme } = project.gameFile;
  return {
    base: theme.base ?? "paper",
    pictures: PICTURES.flatMap((key) =>
      key in theme ? [[key, onDisk(project, theme[key]!)]] : [],
    ),
    stylesheet: project.files.includes(STYLESHEET)
      ? onDisk(project, STYLESHEET)
      : undefined,
  };
}

const bad = (message: string, hint: string): Mistake =>
  new Mistake("bad-theme", message, hint);

function missing({ files }: Project, file: string): Mistake {
  const otherwise = "Give its path under content/, such as ui/box.png.";
  return bad(
    `There is no file content/${file}.`,
    suggest(file, files, otherwise),
  );
}

async function faultOf(
  project: Project,
  key: string,
  value: string,
): Promise<Mistake | undefined> {
  if (key === "base" && !BASES.includes(value))
    return bad(
      `There is no theme "${value}".`,
      suggest(value, BASES, `The themes are ${BASES.join(", ")}.`),
    );
  if (!PICTURES.includes(key))
    return /\.(png|jpe?g|webp|avif|gif|svg)$/i.test(value)
      ? bad(
          `"${key}" takes no picture.`,
          suggest(key, PICTURES, `Those that do are ${PICTURES.join(", ")}.`),
        )
      : undefined;
  if (!project.files.includes(value)) return missing(project, value);

  const { default: sharp } = await import("sharp");
  const size = await sharp(onDisk(project, value))
    .metadata()
    .catch(() => undefined);
  if (!size)
    return bad(
      `content/${value} is not a picture.`,
      "Use a PNG, JPEG, WebP or SVG file.",
    );
  if (
    key === "cursor-picture" &&
    Math.max(size.width, size.height) > LARGEST_CURSOR
  )
    return bad(
      `This cursor is ${size.width} by ${size.height} pixels, and browsers ignore one over ${LARGEST_CURSOR}.`,
      "Scale it down; 32 by 32 is usual.",
    );
  return undefined;
}

const RELATIVE_URL =
  /url\(\s*(["']?)(?![\w-]+:|[/#"'\s]|\.\.\/)(.+?)([?#].*?)?\1\s*\)/g;

/** The bundler would leave a wrong `url()` as it is, and the page would lack its picture. */
function missingFiles(project: Project): Diagnostic[] {
  if (!project.files.includes(STYLESHEET)) return [];
  const css = project
    .read(STYLESHEET)
    .text.replace(/\/\*[^]*?\*\//g, (comment) => comment.replace(/./g, " "));
  return [...css.matchAll(RELATIVE_URL)].flatMap(({ 2: url, index }) => {
    const file = path.posix.normalize(unescape(url!));
    if (project.files.includes(file)) return [];
    return missing(project, file).at(
      placeAt(`content/${STYLESHEET}`, css, index),
    );
  });
}

export async function checkTheme(project: Project): Promise<Diagnostic[]> {
  const found = missingFiles(project);
  for (const [key, value] of Object.entries(project.gameFile.theme)) {
    const fault = await faultOf(project, key, value);
    if (fault) found.push(fault.at(project.placeInGameFile(["theme", key])));
  }
  return found;
}
