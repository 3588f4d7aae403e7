// The words of game.yaml: the title and description, names, descriptions of pictures, what a player collects, chapters, replays and credits.
import type { Entry } from "../../../src/delivery/collections.ts";
import { titleFrom } from "../../../src/locale/title-from.ts";
import type { Template } from "../../../src/story/text.ts";
import type { Project } from "../project/project.ts";
import { compileQuoted } from "../scene/expressions/interpolation.ts";
import { gameScope } from "../scene/expressions/scope.ts";
import type { Catalog } from "./catalog.ts";
import { useTranslations, type Outcome } from "./outcome.ts";
import { valueAt, type Part, type Text } from "./part.ts";
import { withSourceLogic } from "./same-logic.ts";

type Declarations = Pick<Project, "game" | "gameFile">;

interface GameText extends Text {
  /** The keys that lead to it in `Declarations`. */
  target: Path;
}

type Path = (string | number)[];

const ENTRIES = [
  ["items", "item", "an item"],
  ["glossary", "term", "a term in the glossary"],
  ["achievements", "achievement", "an achievement"],
  ["meters", "meter", "a meter"],
] as const;

export function gamePart(project: Project): Part<GameText> {
  const { gameFile, usedAssets, placeInGameFile } = project;
  const { characters, descriptions, titleScreen } = gameFile;
  const texts: GameText[] = [];
  /** `path` leads to its entry in game.yaml, which by default is also where a translation goes. */
  function add(
    context: string,
    source = "",
    note: string,
    path: Path,
    more?: Partial<GameText>,
  ): void {
    if (!/\S/.test(source)) return;
    const [place, target] = [placeInGameFile(path), ["gameFile", ...path]];
    texts.push({ context, source, notes: [note], place, target, ...more });
  }

  add("title", gameFile.title, "The game's title", ["title"], {
    target: ["game", "title"],
  });
  const offer = "Describes the game, where a browser offers to install it";
  add("description", gameFile.description, offer, ["description"]);
  for (const [who, { name = who }] of Object.entries(characters))
    // A name that the player types has nothing to translate.
    if (!/^\{[^{}|｜]*\}$/.test(name))
      add(`character ${who}`, name, "A character's name", ["characters", who], {
        target: ["game", "characters", who, "name"],
      });
  const notice = "A content notice, on the title page";
  add("notice", titleScreen.notice, notice, ["titleScreen", "notice"]);
  for (const [table, kind, what] of ENTRIES)
    for (const [key, entry] of Object.entries<Entry>(gameFile[table]))
      for (const field of ["name", "text"] as const) {
        const note = `The ${field === "name" ? "name" : "description"} of ${what}`;
        add(`${kind} ${key} ${field}`, entry[field], note, [table, key], {
          target: ["gameFile", table, key, field],
        });
      }
  const picture = "Describes a picture, for screen readers";
  for (const [key, source] of Object.entries(descriptions))
    add(`description ${key}`, source, picture, ["descriptions", key]);
  const room = "Its name in the music room or the movie room";
  for (const key of [...usedAssets.keys()].sort())
    if (/^(music|videos)\/.*(?<!\.intro)$/.test(key) && !descriptions[key])
      add(`name ${key}`, titleFrom(key), room, [], {
        target: ["gameFile", "descriptions", key],
      });
  for (const [at, { title }] of gameFile.chapters.entries())
    add("chapter", title, "A chapter's title", ["chapters", at], {
      shared: true,
      target: ["gameFile", "chapters", at, "title"],
    });
  const replay = "A scene's name in the list of replays";
  for (const [at, { title, at: scene }] of gameFile.replays.entries())
    add(`replay ${scene}`, title, replay, ["replays", at], {
      shared: true,
      target: ["gameFile", "replays", at, "title"],
    });
  for (const [at, line] of gameFile.credits.entries())
    add("credits", line, "A line of the credits", ["credits", at], {
      shared: true,
    });
  return { name: "game", texts };
}

export function translateGame(
  project: Project,
  catalog: Catalog,
): Declarations & Outcome {
  const { game, gameFile, context } = project;
  const language = catalog.locale.code;
  const copy = structuredClone({ game: { ...game, language }, gameFile });
  const scope = {
    ...gameScope({ ...context, language }),
    nextStream: () => "#name",
  };
  function put({ target }: GameText, translation: string): void {
    const holder = valueAt<Record<string, Template>>(copy, target.slice(0, -1));
    const key = target.at(-1)!;
    holder[key] =
      target[1] === "characters"
        ? withSourceLogic(compileQuoted(translation, scope), holder[key]!)
        : translation;
  }
  const outcome = useTranslations(catalog, gamePart(project), (text, entry) =>
    put(text, entry.translation.trim()),
  );
  return { ...outcome, ...copy };
}
