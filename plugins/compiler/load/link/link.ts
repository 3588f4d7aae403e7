// Checks what each scene asks of the others, and completes the game.
import type { Target } from "../../../../src/story/program.ts";
import {
  attempt,
  byPlace,
  hasErrors,
  Mistake,
  type Place,
  type Diagnostic,
} from "../../diagnostics/diagnostic.ts";
import { suggest } from "../../diagnostics/suggest.ts";
import { shortHash } from "../../project/short-hash.ts";
import type { SceneResult } from "../../scene/compile-scene.ts";
import { checkCommand } from "../../scene/commands/command.ts";
import { targetOf } from "../../scene/links.ts";
import type { Reference } from "../../scene/references.ts";
import { linkChapters } from "./chapters.ts";
import { checkFlow } from "./flow.ts";
import { AssetLinker, assetsOfUnpublished } from "./link-assets.ts";
import { undrawnPools } from "./pools.ts";
import type { Results } from "./results.ts";
import { declaredStarts, leadsToDraft, nameUnpublished } from "./published.ts";
import {
  checkArguments,
  checkImport,
  checkTable,
  findTarget,
} from "./references.ts";
import { checkSections } from "./sections.ts";
import {
  reportUnknownSpeakers,
  type UnknownSpeaker,
} from "./unknown-speakers.ts";
import { stopsPlay, withOps, type Project } from "../../project/project.ts";

/** `results` is by `Scene.file`. */
export function link(
  project: Project,
  results: ReadonlyMap<string, SceneResult>,
): void {
  const { diagnostics, scenes, unpublished, placeInGameFile } = project;
  const assets = new AssetLinker(project);
  const counted = new Map<string, Set<number>>();
  const returns: Results = [];
  const unknownSpeakers: UnknownSpeaker[] = [];

  /** A way into a draft is an error, except in a preview. */
  function follow(from: string, target: Target, place: Place): void {
    const { file } = target;
    if (unpublished.has(file)) throw leadsToDraft(file);
    if (scenes.get(file)?.draft && !scenes.get(from)?.draft)
      diagnostics.push(leadsToDraft(file).at(place, "warning"));
    findTarget(project, from, target);
  }

  for (const [from, { path: file }] of scenes) {
    for (const reference of results.get(from)!.references) {
      if ("target" in reference && isUnread(results.get(reference.target.file)))
        continue;
      const { place } = reference;
      attempt(diagnostics, place, () => {
        switch (reference.type) {
          case "target":
            follow(from, reference.target, place);
            return checkArguments(project, reference);
          case "visits": {
            const { target } = reference;
            // Nobody can have been there.
            if (unpublished.has(target.file)) return;
            const indexes = counted.get(target.file) ?? new Set();
            indexes.add(findTarget(project, from, target));
            return counted.set(target.file, indexes);
          }
          case "result":
            return returns.push([from, reference.index, reference.gives]);
          case "check":
            return checkCommand(project.context, reference);
          case "import":
            return checkImport(project, file, reference.from);
          case "unknown-speaker":
            return unknownSpeakers.push(reference);
          default:
            return findFiles(project, assets, reference, from);
        }
      });
    }
  }

  for (const [at, keys] of declaredStarts(project)) {
    const place = placeInGameFile(keys);
    attempt(diagnostics, place, () => follow(".", targetOf(".", at), place));
  }
  attempt(diagnostics, placeInGameFile(["start"]), () => checkStart(project));
  assets.finish();
  project.unpublishedAssets = assetsOfUnpublished(project, results);
  for (const warning of reportUnknownSpeakers(unknownSpeakers))
    diagnostics.push(warning);
  for (const [file, indexes] of counted) countVisits(project, file, indexes);
  linkChapters(project);

  // With errors, it is not sure what leads where.
  if (!diagnostics.some(stopsPlay)) {
    checkFlow(project, returns);
    for (const warning of checkSections(project)) diagnostics.push(warning);
    const references = [...scenes.keys()].flatMap(
      (file) => results.get(file)!.references,
    );
    for (const warning of undrawnPools(references)) diagnostics.push(warning);
    for (const warning of nameUnpublished(project)) diagnostics.push(warning);
  }
  diagnostics.sort(byPlace);
  project.game.hash = hashStory(project);
}

/** Looks for the table, picture or sound that a reference names, if it names one. */
function findFiles(
  project: Project,
  assets: AssetLinker,
  it: Reference,
  from: string,
): void {
  if (it.type === "table") checkTable(project, it);
  if (it.type === "asset" || it.type === "image" || it.type === "look")
    assets.use(it, it.place, from);
}

/** For an editor: those checks that look up one name, for one scene. The rest wait for a pause in the typing. */
export function linkScene(
  game: Project,
  { compiled, references }: SceneResult,
): Diagnostic[] {
  const project: Project = { ...game, usedAssets: new Map(), diagnostics: [] };
  const assets = new AssetLinker(project);
  const { file } = compiled.scene;
  for (const it of references)
    attempt(project.diagnostics, it.place, () => {
      if ("target" in it) findTarget(project, file, it.target);
      if (it.type === "target") checkArguments(project, it);
      findFiles(project, assets, it, file);
    });
  return project.diagnostics;
}

/** The sections and variables of a file that could not be read are not known. */
const isUnread = (result?: SceneResult): boolean =>
  result?.compiled.lines.length === 1 && hasErrors(result.diagnostics);

function checkStart({ game, scenes, unpublished }: Project): void {
  if (scenes.has(game.start)) return;
  if (unpublished.has(game.start)) throw leadsToDraft(game.start);
  throw new Mistake(
    "no-start",
    `The story begins in content/${game.start}, and there is no such file.`,
    suggest(
      game.start,
      [...scenes.keys(), ...unpublished.keys()],
      "Write it, or name the first scene under `start` in game.yaml.",
    ),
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
  scenes.set(file, withOps(compiled, ops, [...indexes].sort().join()));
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
