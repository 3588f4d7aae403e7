// Writes a converted game's translations as .po files.
import { writeIds } from "../../../../compiler/ids/write-ids.ts";
import type { Project } from "../../../../compiler/project/project.ts";
import { Catalog } from "../../../../compiler/translate/catalog.ts";
import {
  gamePart,
  translateGame,
} from "../../../../compiler/translate/game-texts.ts";
import {
  emptyLocale,
  sourceLanguage,
} from "../../../../compiler/translate/languages.ts";
import type { Part, Text } from "../../../../compiler/translate/part.ts";
import type { Entry } from "../../../../compiler/translate/po-file.ts";
import { scenePart } from "../../../../compiler/translate/scene-texts.ts";
import { translateScene } from "../../../../compiler/translate/translate-scene.ts";
import { updateFiles } from "../../../../compiler/translate/update-files.ts";
import type { Story } from "../../story/write-story.ts";
import { fixedText, nameText, setting } from "./game-file.ts";
import type { Game } from "../game/game.ts";
import { tagOf } from "../read/language-tag.ts";

/** Gives the tags of the languages. */
export async function writeLocales(
  project: Project,
  game: Game,
  converted: Story,
): Promise<string[]> {
  const tags = new Set([sourceLanguage(project)]);
  if (game.translations.languages.size > 0) await writeIds(project);
  for (const language of game.translations.languages) {
    let tag = tagOf(language);
    if (!tag || tags.has(tag)) {
      // BCP 47 keeps the tags from qaa for private use.
      tag = `q${String.fromCharCode(97 + Math.floor(tags.size / 26), 97 + (tags.size % 26))}`;
      const place = { file: `tl/${language}`, line: 1, head: "" };
      game.report.add(
        "changed",
        place,
        `The language has no tag of its own, so rename content/locales/${tag} if you know one`,
      );
    }
    tags.add(tag);
    await updateFiles(
      project,
      catalogOf(project, game, converted, language, tag),
    );
  }
  return [...tags].slice(1);
}

function catalogOf(
  project: Project,
  game: Game,
  { scenes }: Story,
  language: string,
  tag: string,
): Catalog {
  const catalog = new Catalog(project, emptyLocale(tag));
  const all: Entry[] = [];
  const add = (
    { name, texts }: Part,
    translate: (text: Text) => string | undefined,
  ): void => {
    const entries = texts.map((text): Entry => {
      const { context, source } = text;
      const translation = translate(text) ?? "";
      const entry = {
        context,
        source,
        translation,
        comments: {},
        obsolete: false,
        file: name,
        line: all.length,
      };
      all.push(entry);
      return entry;
    });
    catalog.files.set(name, {
      headers: {},
      entries: [...(catalog.files.get(name)?.entries ?? []), ...entries],
    });
  };

  const fromStrings = (source = ""): string =>
    game.translations.ofString(source).get(language)?.text ?? "";
  const names = new Map(
    [...game.cast.members.values()].map(({ key, name }) => [
      `character ${key}`,
      name,
    ]),
  );
  add(gamePart(project), ({ context }) =>
    context === "title"
      ? fixedText(fromStrings(setting(game, "config.name")))
      : nameText(game, fromStrings(names.get(context))),
  );
  const { diagnostics } = translateGame(project, catalog);
  for (const [file, { lines }] of scenes) {
    const part = scenePart(project, file);
    add(part, ({ place }) =>
      lines.get(place!.line)?.translations?.get(language),
    );
    diagnostics.push(
      ...translateScene(project, file, part, catalog).diagnostics,
    );
  }

  // The translator's words are kept, as a comment on the entry.
  for (const { line, message } of diagnostics) {
    const entry = all[line]!;
    if (!entry.translation) continue;
    const place = {
      file: `content/locales/${tag}/${entry.file}.po`,
      line: 1,
      head: entry.translation,
    };
    game.report.add(
      "left",
      place,
      `A translation, kept as a comment: ${message}`,
    );
    Object.assign(entry, {
      translation: "",
      comments: { translator: `Not converted: ${entry.translation}` },
    });
  }
  return catalog;
}
