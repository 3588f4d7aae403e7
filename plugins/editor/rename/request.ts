// From what a writer asks for to the entries of `renames`. Each reader refuses a name that cannot be had.
import path from "node:path/posix";
import GithubSlugger, { slug } from "github-slugger";
import type { Rename } from "../../../src/story/program.ts";
import { own } from "../../../src/story/values.ts";
import { suggest } from "../../compiler/diagnostics/suggest.ts";
import {
  formatsOf,
  isPicture,
  splitExtension,
} from "../../compiler/project/asset-index.ts";
import { IDENTIFIER } from "../../compiler/project/game-schema.ts";
import type { Project } from "../../compiler/project/project.ts";
import { definitionsOf } from "../../compiler/project/symbols.ts";
import { characterKey } from "../../compiler/scene/commands/names.ts";
import { SCENE_EXTENSION } from "../../compiler/scene/links.ts";
import type { Name } from "../names/occurrence.ts";
import { refusal, type RenameRequest, type Renaming } from "./renaming.ts";

const KEY = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]*$/u;
/** No part starts with a dot, so it stays under content/, where the compiler finds it. */
const PATH =
  /^[\p{L}\p{M}\p{N}_][\p{L}\p{M}\p{N}_. -]*(?:\/(?!\.)[\p{L}\p{M}\p{N}_. -]+)*$/u;

export const isMedia = (file: string): boolean =>
  isPicture(file) || formatsOf(file).includes(splitExtension(file)[1]);

/** Those that can be renamed. A folder of assets is one. */
export function namesOfKind(project: Project, kind: Name["kind"]): Set<string> {
  if (kind !== "asset") return new Set(definitionsOf(project, kind).keys());
  return new Set(
    project.files.filter(isMedia).flatMap((file) => {
      const parts = splitExtension(file)[0].split("/");
      return parts.slice(1).map((_, at) => parts.slice(0, at + 2).join("/"));
    }),
  );
}

function requireForm(name: string, form: RegExp, hint: string): void {
  if (!form.test(name)) throw refusal(`\`${name}\` cannot be its name.`, hint);
}

const taken = (name: string): Error =>
  refusal(`There is already a \`${name}\`.`, "Choose another name.");

function variable(_: Project, { name, to }: RenameRequest): Rename[] {
  const [owner] = /^.*:|^[^.]*\.|^/.exec(name)!;
  const last = to.startsWith(owner) ? to.slice(owner.length) : to;
  const hint = `Use letters, digits and _. It stays declared where it is.`;
  requireForm(last, IDENTIFIER, hint);
  return [["variable", name, owner + last]];
}

function character(project: Project, { name, to }: RenameRequest): Rename[] {
  requireForm(to, KEY, "A character's key is one word.");
  if ((characterKey(project.context, to) ?? name) !== name) throw taken(to);
  return [["character", name, to]];
}

function scene(_: Project, { name, to }: RenameRequest): Rename[] {
  const extension = path.extname(name);
  const stem = to.replace(/^content\//, "").replace(SCENE_EXTENSION, "");
  requireForm(stem, PATH, "Give its path under content/.");
  if (SCENE_EXTENSION.test(to) && !to.toLowerCase().endsWith(extension))
    return [["file", name, stem + path.extname(to).toLowerCase()]];
  return [["file", name, stem + extension]];
}

/** Headings that repeat are numbered, so those below may change their names too. */
function section(project: Project, name: string, title: string): Rename[] {
  const file = name.slice(0, name.lastIndexOf("#"));
  requireForm(slug(title) && title, /^.+$/, "Give the heading some words.");
  const sections = project.scenes
    .get(file)!
    .scene.ops.filter((op) => op.op === "section");
  const slugger = new GithubSlugger();
  return sections.flatMap((op): Rename[] => {
    const old = `${file}#${op.name}`;
    const now = `${file}#${slugger.slug(old === name ? title : op.title)}`;
    if (old !== name && op.name === slug(title)) throw taken(old);
    return old === now ? [] : [["section", old, now]];
  });
}

function asset(project: Project, { name, to }: RenameRequest): Rename[] {
  const [folder, who, ...rest] = name.split("/") as [string, ...string[]];
  const written = to.replace(/^content\//, "");
  const stem = isMedia(`${folder}/${written}`)
    ? splitExtension(written)[0]
    : written;
  const now = stem.startsWith(`${folder}/`)
    ? stem
    : `${path.dirname(name)}/${stem}`;
  const hint = "Use letters, digits, _ and -, in the same top folder.";
  requireForm(now.includes(" ") ? "" : now, PATH, hint);
  const all = [...namesOfKind(project, "asset")];
  if (folder !== "characters") {
    const isTwin = (key: string): boolean =>
      key === `${name}.intro` ||
      (folder === "voice" && key.replace(/(?<=\/)[^/]+\//, "") === name);
    const [old, last] = [name, now].map((it) => it.slice(folder.length + 1));
    return [name, ...all.filter(isTwin)].map((key) => {
      const at = key.lastIndexOf(old!);
      const twin = key.slice(0, at) + last + key.slice(at + old!.length);
      return ["asset", key, twin];
    });
  }

  const word = path.basename(name);
  const { face, layers } = own(project.gameFile.characters, who!) ?? {};
  if (rest.length === 0 || path.dirname(now) !== path.dirname(name))
    throw refusal(
      "A character's pictures stay in its folder.",
      "Give the picture a new name there, or rename the character.",
    );
  if (word === "side" || (word === "neutral" && !face && !layers))
    throw refusal(
      `The game finds \`${name}\` by that very name.`,
      "For the usual face, first write `face: neutral` in game.yaml.",
    );
  // One word of a look sets every picture of that name, so they are renamed together.
  return all
    .filter((key) => key.startsWith(`characters/${who}/`))
    .filter((key) => path.basename(key) === word)
    .map((key) => ["asset", key, `${path.dirname(key)}/${path.basename(now)}`]);
}

/** `project` has every scene, drafts too. */
export function readRequest(project: Project, asked: RenameRequest): Renaming {
  const request = { ...asked, to: asked.to.trim().normalize() };
  const { kind, name, to } = request;
  if (kind === "pool")
    throw refusal(
      "A pool cannot be renamed, since saves know its events by it.",
      "Keep its name.",
    );
  const names = namesOfKind(project, kind);
  if (!names.has(name))
    throw refusal(`There is no ${kind} \`${name}\`.`, suggest(name, names));
  if (kind === "section") {
    const title = to.replace(/^(?:\S.*\.mdx?)?#+ */, "");
    const renames = section(project, name, title);
    return { renames, heading: { of: name, title } };
  }

  const read = own({ variable, character, scene, asset }, kind);
  if (!read) requireForm(to, KEY, "Use letters, digits, _ . and -.");
  const renames = read?.(project, request) ?? [[kind, name, to] as Rename];
  for (const [, , now] of renames) if (names.has(now)) throw taken(now);
  return { renames };
}
