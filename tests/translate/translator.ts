// Does what a translator does, and what a writer does around it.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { po } from "gettext-parser";
import { writeIds } from "../../plugins/compiler/ids/write-ids.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { Catalog } from "../../plugins/compiler/translate/catalog.ts";
import {
  emptyLocale,
  findLocales,
} from "../../plugins/compiler/translate/languages.ts";
import { updateFiles } from "../../plugins/compiler/translate/update-files.ts";
import { writeGame, type Files } from "../support/game.ts";

export const TABLE = `
outcomes: { done: }
paths: { deck: }
parts: { moon: { name: Moon }, sun: { name: Sun } }
abilities: { stop: { on: activated, text: Stand up, do: finish done } }
`;

/** It has Latin, Cyrillic and Arabic, among 6,000 glyphs. */
export const FONT = readFileSync(
  new URL(import.meta.resolve("dejavu-fonts-ttf/ttf/DejaVuSans.ttf")),
);

export async function extract(dir: string, code = "fr") {
  const project = await loadProject(dir);
  const locale = findLocales(project).locales.get(code) ?? emptyLocale(code);
  await writeIds(project);
  return updateFiles(project, new Catalog(project, locale));
}

export const read = (dir: string, name: string) =>
  readFileSync(path.join(dir, "content", name), "utf8");

export function edit(
  dir: string,
  name: string,
  from: string | RegExp,
  to: string,
) {
  const before = read(dir, name);
  if (before.replace(from, to) === before)
    throw new Error(`${name} has no ${from}`);
  writeFileSync(path.join(dir, "content", name), before.replace(from, to));
}

export function entries(
  dir: string,
  name: string,
  section: "translations" | "obsolete" = "translations",
) {
  return Object.values(po.parse(read(dir, name))[section] ?? {})
    .flatMap((context) => Object.values(context))
    .filter(({ msgid }) => msgid);
}

/** Fills in translations by their source, and saves each file folded, as an editor would. */
export async function fill(
  dir: string,
  translations: Record<string, string>,
  code = "fr",
) {
  const unused = new Set(Object.keys(translations));
  const { files } = findLocales(await loadProject(dir)).locales.get(code)!;
  for (const name of files.values()) {
    const table = po.parse(read(dir, name));
    for (const context of Object.values(table.translations))
      for (const entry of Object.values(context)) {
        if (!Object.hasOwn(translations, entry.msgid)) continue;
        entry.msgstr = [translations[entry.msgid]];
        unused.delete(entry.msgid);
      }
    writeFileSync(path.join(dir, "content", name), po.compile(table));
  }
  if (unused.size > 0) throw new Error(`Not extracted: ${[...unused]}`);
}

export async function translatedGame(
  story: string[] | Files,
  translations: Record<string, string>,
  code = "fr",
) {
  const dir = writeGame(story);
  await extract(dir, code);
  await fill(dir, translations, code);
  return dir;
}

export async function idOf(dir: string, words: string) {
  const { scenes } = await loadProject(dir);
  const ops = [...scenes.values()].flatMap(({ scene }) => scene.ops);
  return ops.flatMap((op) =>
    op.op === "say" && op.text === words ? op.id : [],
  )[0];
}
