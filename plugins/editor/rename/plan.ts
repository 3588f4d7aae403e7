// Works out all that a rename changes. It writes nothing.
import { stringify } from "yaml";
import path from "node:path/posix";
import { loadProject } from "../../compiler/load/load-project.ts";
import type { ContentReader } from "../../compiler/project/content-reader.ts";
import { stopsPlay, type Project } from "../../compiler/project/project.ts";
import { relativeLink } from "../../compiler/scene/links.ts";
import { everyFile, gameFileOf, textOf } from "../names/everywhere.ts";
import { withEntry } from "../text/yaml.ts";
import { followInCode } from "./game-code.ts";
import { sideFiles } from "./line-ids.ts";
import { movesOf } from "./moves.ts";
import { takesFiles } from "./recordings.ts";
import {
  nameAfter,
  refusal,
  type Plan,
  type RenameRequest,
  type Renaming,
} from "./renaming.ts";
import { readRequest } from "./request.ts";
import { respeller } from "./respell.ts";
import { poFiles } from "./translations.ts";
import { loadPlanned, verify } from "./verify.ts";

/** The game with its drafts and cut scenes in it, which should still work when they return. */
export function withDrafts(
  game: Project,
  reader: ContentReader,
): Promise<Project> {
  const preview = [...game.scenes.keys(), ...game.unpublished.keys()];
  return loadProject(game.dir, { previous: game, preview, reader });
}

/** `game` was loaded through `reader`. Throws a `Mistake` when the rename cannot be done whole. */
export async function planRename(
  game: Project,
  reader: ContentReader,
  request: RenameRequest,
): Promise<Plan> {
  const error = game.diagnostics.find(stopsPlay);
  if (error)
    throw refusal(
      `${error.file}:${error.line} has an error, which may hide a use of the name: ${error.message}`,
      "Mend the story's errors first.",
    );
  const before = await withDrafts(game, reader);
  const renaming = readRequest(before, request);
  const respell = respeller(before, renaming);
  const moves = movesOf(before, renaming);
  const plan: Plan = { texts: new Map(), moves, notes: [] };
  const { texts } = plan;

  const scenes = new Map(
    [...before.scenes].map(([name, { path }]) => [path, name]),
  );
  for (const [file, occurrences] of everyFile(before)) {
    const scene = scenes.get(file);
    const text = respell(textOf(before, file), occurrences, scene);
    texts.set(file, scene ? withImports(before, renaming, scene, text) : text);
  }
  const gameFile = gameFileOf(before);
  texts.set(gameFile, withRenames(before, renaming, texts.get(gameFile)!));
  followInCode(before, renaming, plan);
  dropUnchanged(before, plan);

  const after = await loadPlanned(before, reader, plan, renaming);
  verify(before, after, plan, renaming);
  for (const [file, text] of [
    ...sideFiles(before, after, renaming, game.scenes),
    ...poFiles(before, after, renaming, respell, moves),
    ...takesFiles(game, before, renaming),
  ])
    texts.set(file, text);
  dropUnchanged(before, plan);
  return plan;
}

function dropUnchanged(project: Project, { texts }: Plan): void {
  for (const [file, text] of texts)
    if (text === textOf(project, file)) texts.delete(file);
}

/** An .mdx scene that moves to another folder must still find its components. */
function withImports(
  { scenes }: Project,
  renaming: Renaming,
  name: string,
  text: string,
): string {
  const now = nameAfter(renaming, { kind: "scene", name });
  if (path.dirname(now) === path.dirname(name)) return text;
  const components = Object.values(scenes.get(name)!.components ?? {});
  return text.replace(/(?<=\bfrom\s*["'])\.[^"'\n]+/g, (from) => {
    if (!components.some((it) => it.from === from)) return from;
    const file = path.join("content", path.dirname(name), from);
    return relativeLink(`content/${now}`, file).replace(/^(?!\.\.\/)/, "./");
  });
}

function withRenames(
  { game, gameFile }: Project,
  renaming: Renaming,
  gameText: string,
): string {
  let text = gameText;
  const start = nameAfter(renaming, { kind: "scene", name: game.start });
  if (start !== game.start && !gameFile.start)
    text = withEntry(text, [], `start: ${stringify(start).trim()}`);
  for (const [kind, from, to] of renaming.renames) {
    const options = { collectionStyle: "flow", lineWidth: 0 } as const;
    const entry = stringify({ [kind]: from, to }, options).trim();
    text = withEntry(text, ["renames"], `- ${entry}`);
  }
  return text;
}
