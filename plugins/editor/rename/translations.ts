// The same rename in each entry's source and translation, so that one that was up to date stays so, and no other becomes so.
import type { Place } from "../../compiler/diagnostics/diagnostic.ts";
import type { Project } from "../../compiler/project/project.ts";
import { SCENE_EXTENSION } from "../../compiler/scene/links.ts";
import { Catalog } from "../../compiler/translate/catalog.ts";
import { gamePart } from "../../compiler/translate/game-texts.ts";
import { findLocales } from "../../compiler/translate/languages.ts";
import type { Part } from "../../compiler/translate/part.ts";
import {
  formatPo,
  translatedFrom,
  type Entry,
} from "../../compiler/translate/po-file.ts";
import { scenePart } from "../../compiler/translate/scene-texts.ts";
import { symbolsOfText } from "../../compiler/translate/source-texts.ts";
import { tablePart } from "../../compiler/translate/table-texts.ts";
import { namesIn } from "../names/in-yaml.ts";
import { inScene } from "../names/occurrence.ts";
import { scenesById } from "./recordings.ts";
import { nameAfter, refusal, type Plan, type Renaming } from "./renaming.ts";
import type { Respell } from "./respell.ts";

/** Some keys of entries hold a name, as `character mio` does. The texts of the two games pair off in order. */
function contextsAfter(
  before: Project,
  after: Project,
  renaming: Renaming,
): Map<string, string> {
  const contexts = new Map<string, string>();
  const pair = (old: Part["texts"], now: Part["texts"]): void =>
    old.forEach(({ context }, at) => contexts.set(context, now[at]!.context));
  // The names of music come in the order of the alphabet, and are the file's own words.
  const ofGame = (project: Project): Part["texts"] =>
    gamePart(project).texts.filter((it) => !it.context.startsWith("name "));
  pair(ofGame(before), ofGame(after));
  for (const name of before.tables.keys())
    pair(tablePart(before, name).texts, tablePart(after, name).texts);

  const keyed = (project: Project, file: string): Part["texts"] =>
    scenePart(project, file).texts.filter(({ shared }) => shared);
  if (renaming.renames.some(([kind]) => kind === "asset"))
    for (const file of before.scenes.keys())
      pair(keyed(before, file), keyed(after, file));
  return contexts;
}

export function* poFiles(
  before: Project,
  after: Project,
  renaming: Renaming,
  respell: Respell,
  moves: Plan["moves"],
): Generator<[file: string, text: string]> {
  const locales = [...findLocales(before).locales.values()];
  if (locales.every(({ files }) => files.size === 0)) return;
  const contexts = contextsAfter(before, after, renaming);
  const byId = scenesById(before);
  const byPart = new Map(
    [...before.scenes.keys()].map((it) => [
      it.replace(SCENE_EXTENSION, ""),
      it,
    ]),
  );

  function reword(text: string, scene: string | undefined): string {
    if (!/[{`]|\]\(/.test(text)) return text;
    if (scene) {
      const symbols = symbolsOfText(before, scene, text);
      return respell(text, inScene({ path: "", symbols }), scene);
    }
    return text.replace(/.+/g, (source) => {
      const placeOf = (at = 0, length = 0): Place => ({
        ...{ file: "", line: 1, column: at + 1 },
        end: { line: 1, column: at + 1 + length },
      });
      const names = namesIn(before, { source, placeOf }, { is: "text" });
      return respell(source, names);
    });
  }

  function update(entry: Entry, part: string): Entry {
    const { context, source, translation, comments } = entry;
    const scene = byId.get(context) ?? byPart.get(part);
    const origin = translatedFrom(entry);
    const reference = comments.reference?.replace(
      /^.+(?=:\d+$)/,
      (file) => moves.get(file) ?? file,
    );
    const previous =
      origin !== source &&
      reword(origin, scene) !== origin &&
      `msgid ${JSON.stringify(reword(origin, scene))}`;
    return {
      ...entry,
      context:
        contexts.get(context) ??
        context.replace(/(?<=^name ).+/, (name) =>
          nameAfter(renaming, { kind: "asset", name }),
        ),
      source: reword(source, scene),
      translation: reword(translation, scene),
      comments: {
        ...comments,
        ...(reference && { reference }),
        ...(previous && { previous }),
      },
    };
  }

  for (const locale of locales) {
    const { files, diagnostics } = new Catalog(before, locale);
    for (const { file, line, message } of diagnostics)
      throw refusal(`${file}:${line}: ${message}`, "Mend that first.");
    for (const [part, po] of files) {
      // Its braces hold the interface's own names.
      if (part === "interface") continue;
      const entries = po.entries.map((entry) => update(entry, part));
      if (JSON.stringify(entries) !== JSON.stringify(po.entries))
        yield [
          `content/${locale.files.get(part)}`,
          formatPo({ ...po, entries }),
        ];
    }
  }
}
