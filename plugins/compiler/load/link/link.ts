// Checks what each scene asks of the others, and completes the game.
import path from "node:path";
import {
  attempt,
  byPlace,
  Mistake,
  type Place,
} from "../../diagnostics/diagnostic.ts";
import { suggest } from "../../diagnostics/suggest.ts";
import { shortHash } from "../../project/short-hash.ts";
import type { Reference } from "../../scene/references.ts";
import { fold } from "../../scene/commands/figures.ts";
import { sceneName, targetOf } from "../../scene/flow/links.ts";
import { checkFlow } from "./flow.ts";
import { AssetLinker } from "./link-assets.ts";
import {
  checkArguments,
  checkImport,
  checkTable,
  findTarget,
} from "./references.ts";
import { stopsPlay, type Project } from "../../project/project.ts";

/** An undeclared name that opens this many lines is taken for a character. */
const STRANGER_LINES = 3;

/** `references` is by `Scene.file`. */
export function link(
  project: Project,
  references: ReadonlyMap<string, Reference[]>,
): void {
  const { diagnostics, gameFile, placeInGameFile } = project;
  const assets = new AssetLinker(project);
  const counted = new Map<string, Set<number>>();
  const strangers = new Map<string, { name: string; places: Place[] }>();

  for (const [from, { path: file }] of project.scenes) {
    for (const reference of references.get(from)!) {
      const place = { file, line: reference.line, column: reference.column };
      attempt(diagnostics, place, () => {
        switch (reference.type) {
          case "target":
            findTarget(project, from, reference.target);
            return checkArguments(project, reference);
          case "visits": {
            const { target } = reference;
            const indexes = counted.get(target.file) ?? new Set();
            indexes.add(findTarget(project, from, target));
            return counted.set(target.file, indexes);
          }
          case "table":
            return checkTable(project, reference);
          case "import":
            return checkImport(project, file, reference.from);
          case "stranger": {
            const { name } = reference;
            const seen = strangers.get(fold(name)) ?? { name, places: [] };
            seen.places.push(place);
            return strangers.set(fold(name), seen);
          }
          default:
            return assets.use(reference, place, from);
        }
      });
    }
  }

  attempt(diagnostics, placeInGameFile(["start"]), () => chooseStart(project));
  gameFile.replays.forEach(({ at }, index) =>
    attempt(diagnostics, placeInGameFile(["replays", index, "at"]), () =>
      findTarget(project, ".", targetOf(".", at)),
    ),
  );
  assets.finish();
  for (const { name, places } of strangers.values())
    if (places.length >= STRANGER_LINES)
      diagnostics.push(stranger(name, places.length).at(places[0]!, "warning"));
  for (const [file, indexes] of counted) countVisits(project, file, indexes);

  if (!diagnostics.some(stopsPlay)) checkFlow(project);
  diagnostics.sort(byPlace);
  project.game.hash = hashStory(project);
}

function chooseStart(project: Project): void {
  const { game, gameFile, scenes } = project;
  const named =
    gameFile.start && sceneName(path.posix.normalize(gameFile.start));
  const usual = [...scenes.keys()].find((file) => /^start\.mdx?$/i.test(file));
  game.start = named || (usual ?? "start.md");
  if (scenes.has(game.start)) return;
  throw new Mistake(
    "no-start",
    `The story begins in content/${game.start}, and there is no such file.`,
    suggest(
      game.start,
      scenes.keys(),
      "Write it, or name the first scene under `start` in game.yaml.",
    ),
  );
}

function stranger(name: string, lines: number): Mistake {
  return new Mistake(
    "unknown-speaker",
    `"${name}" opens ${lines} lines but is not a declared character, so they are narration.`,
    "Declare it under `characters` in game.yaml. For narration, write `\\:`.",
  );
}

function countVisits(
  { scenes }: Project,
  file: string,
  indexes: Set<number>,
): void {
  const compiled = scenes.get(file)!;
  const ops = compiled.scene.ops.map((op, index) =>
    indexes.has(index) ? { ...op, counted: true as const } : op,
  );
  scenes.set(file, {
    ...compiled,
    scene: { ...compiled.scene, ops },
    hash: shortHash(compiled.hash + [...indexes].sort().join()),
  });
}

function hashStory({ game, scenes, tables, context }: Project): string {
  const { start, characters, vars } = game;
  return shortHash(
    JSON.stringify([
      [start, characters, vars],
      [...scenes.values()].map(({ hash }) => hash),
      [...tables].map(([name, { data }]) => [name, data]),
      context.commands.map(({ name, apply }) => [name, String(apply)]),
    ]),
  );
}
