// The words of game.yaml: the title and description, names, descriptions of pictures, what a player collects, chapters, replays and credits.
import type { Entry } from "../../../src/delivery/collections.ts";
import { titleFrom } from "../../../src/locale/title-from.ts";
import type { Project } from "../project/project.ts";
import { compileQuoted } from "../scene/expressions/interpolation.ts";
import { gameScope } from "../scene/expressions/scope.ts";
import type { Catalog } from "./catalog.ts";
import { useTranslations, type Outcome } from "./outcome.ts";
import type { Part, Text } from "./part.ts";
import { withSourceLogic } from "./same-logic.ts";

type Declarations = Pick<Project, "game" | "gameFile">;

interface GameText extends Text {
  put(into: Declarations, translation: string): void;
}

const ENTRIES = [
  ["items", "item", "an item"],
  ["glossary", "term", "a term in the glossary"],
  ["achievements", "achievement", "an achievement"],
  ["meters", "meter", "a meter"],
] as const;

export function gamePart(project: Project): Part<GameText> {
  const {
    title,
    description = "",
    characters,
    descriptions,
    chapters,
    replays,
    credits,
  } = project.gameFile;
  const texts: GameText[] = [];
  const add = (
    path: (string | number)[],
    text: Omit<GameText, "place">,
  ): void => {
    if (/\S/.test(text.source))
      texts.push({ ...text, place: project.placeInGameFile(path) });
  };

  add(["title"], {
    context: "title",
    source: title,
    notes: ["The game's title"],
    put: ({ game }, translation) => void (game.title = translation),
  });
  add(["description"], {
    context: "description",
    source: description,
    notes: ["Describes the game, where a browser offers to install it"],
    put: ({ gameFile }, translation) =>
      void (gameFile.description = translation),
  });
  for (const [who, { name = who }] of Object.entries(characters)) {
    // A name that the player types has nothing to translate.
    if (/^\{[^{}|｜]*\}$/.test(name)) continue;
    add(["characters", who], {
      context: `character ${who}`,
      source: name,
      notes: ["A character's name"],
      put({ game }, translation) {
        const character = game.characters[who]!;
        const template = compileQuoted(translation, {
          ...gameScope({ ...project.context, language: game.language }),
          nextStream: () => "#name",
        });
        character.name = withSourceLogic(template, character.name);
      },
    });
  }
  add(["titleScreen", "notice"], {
    context: "notice",
    source: project.gameFile.titleScreen.notice ?? "",
    notes: ["A content notice, on the title page"],
    put: ({ gameFile }, translation) =>
      void (gameFile.titleScreen.notice = translation),
  });
  for (const [table, kind, what] of ENTRIES)
    for (const [key, entry] of Object.entries<Entry>(project.gameFile[table]))
      for (const field of ["name", "text"] as const)
        add([table, key], {
          context: `${kind} ${key} ${field}`,
          source: entry[field] ?? "",
          notes: [
            `The ${field === "name" ? "name" : "description"} of ${what}`,
          ],
          put: ({ gameFile }, translation) =>
            void (gameFile[table][key]![field] = translation),
        });
  for (const [key, source] of Object.entries(descriptions))
    add(["descriptions", key], {
      context: `description ${key}`,
      source,
      notes: ["Describes a picture, for screen readers"],
      put: ({ gameFile }, translation) =>
        void (gameFile.descriptions[key] = translation),
    });
  for (const key of [...project.usedAssets.keys()].sort())
    if (/^(music|videos)\/.*(?<!\.intro)$/.test(key) && !descriptions[key])
      add([], {
        context: `name ${key}`,
        source: titleFrom(key),
        notes: ["Its name in the music room or the movie room"],
        put: ({ gameFile }, translation) =>
          void (gameFile.descriptions[key] = translation),
      });
  chapters.forEach(({ title: source }, at) =>
    add(["chapters", at], {
      ...{ context: "chapter", shared: true, source },
      notes: ["A chapter's title"],
      put: ({ gameFile }, translation) =>
        void (gameFile.chapters[at]!.title = translation),
    }),
  );
  replays.forEach(({ title: source, at: scene }, at) =>
    add(["replays", at], {
      ...{ context: `replay ${scene}`, shared: true, source },
      notes: ["A scene's name in the list of replays"],
      put: ({ gameFile }, translation) =>
        void (gameFile.replays[at]!.title = translation),
    }),
  );
  credits.forEach((source, at) =>
    add(["credits", at], {
      ...{ context: "credits", shared: true, source },
      notes: ["A line of the credits"],
      put: ({ gameFile }, translation) =>
        void (gameFile.credits[at] = translation),
    }),
  );
  return { name: "game", texts };
}

export function translateGame(
  project: Project,
  catalog: Catalog,
): Declarations & Outcome {
  const { game, gameFile } = structuredClone({
    game: project.game,
    gameFile: project.gameFile,
  });
  game.language = catalog.locale.code;
  const outcome = useTranslations(catalog, gamePart(project), (text, entry) =>
    text.put({ game, gameFile }, entry.translation.trim()),
  );
  return { ...outcome, game, gameFile };
}
