// Checks what each scene asks of the others, and completes the game.
import { existsSync } from "node:fs";
import path from "node:path";
import type { Target } from "../../../src/story/program.ts";
import { own } from "../../../src/story/values.ts";
import {
  attempt,
  byPlace,
  Mistake,
  type Place,
} from "../../diagnostics/diagnostic.ts";
import { suggest } from "../../diagnostics/suggest.ts";
import { shortHash } from "../short-hash.ts";
import type { Reference } from "../../remark/context.ts";
import { fold } from "../../remark/commands/figures.ts";
import { sceneName, targetOf } from "../../remark/flow/links.ts";
import { requireFit } from "../../remark/expressions/scope.ts";
import { checkFlow } from "./flow.ts";
import { AssetLinker } from "./link-assets.ts";
import { stopsPlay, type Project } from "../project.ts";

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

/** The index of the op that a link leads to. */
function findTarget({ scenes }: Project, from: string, target: Target): number {
  const { file, section } = target;
  const labels = scenes.get(file)?.scene.labels;
  if (!labels) {
    const relative = (name: string): string =>
      path.posix.relative(path.posix.dirname(`/${from}`), `/${name}`);
    const namesakes = [...scenes.keys()].filter(
      (name) => path.posix.basename(name) === path.posix.basename(file),
    );
    throw new Mistake(
      "unknown-target",
      `There is no scene content/${file}.`,
      namesakes.length === 1
        ? `Did you mean \`${relative(namesakes[0]!)}\`? Paths are relative to the file.`
        : suggest(
            relative(file),
            [...scenes.keys()].map(relative),
            "Paths are relative to the file, and their letter case counts.",
          ),
    );
  }
  const index = section === undefined ? 0 : own(labels, section);
  if (index !== undefined) return index;
  throw new Mistake(
    "unknown-target",
    `There is no section \`#${section}\` in ${file}.`,
    suggest(
      `#${section}`,
      Object.keys(labels).map((name) => `#${name}`),
    ),
  );
}

function checkArguments(
  { scenes }: Project,
  { target, args = {} }: Reference & { type: "target" },
): void {
  const { vars = {} } = scenes.get(target.file)!.scene;
  const short = (name: string): string => name.slice(target.file.length + 1);
  for (const [name, type] of Object.entries(args)) {
    const variable = own(vars, name);
    if (!variable) {
      throw new Mistake(
        "unknown-variable",
        `${target.file} has no variable \`${short(name)}\` of its own.`,
        suggest(
          short(name),
          Object.keys(vars).map(short),
          "Declare it under `vars` in that file's front matter.",
        ),
      );
    }
    requireFit(type, variable, `\`${short(name)}\``);
  }
}

function checkTable(
  { tables, files }: Project,
  { name, into }: Reference & { type: "table" },
): void {
  const outcomes = tables.get(name)?.rules.outcomes;
  if (outcomes && into)
    requireFit(
      { type: "string", values: [...outcomes] },
      into,
      `\`${into.name}\``,
    );
  // A manifest with errors has reported them itself.
  const isWritten = (file: string): boolean =>
    file.replace(/\.ya?ml$/i, "").normalize("NFC") === `tables/${name}`;
  if (outcomes || files.some(isWritten)) return;
  throw new Mistake(
    "unknown-table",
    `There is no table \`${name}\`.`,
    suggest(name, tables.keys(), `Describe it in content/tables/${name}.yaml.`),
  );
}

function checkImport({ dir }: Project, scene: string, from: string): void {
  if (!from.startsWith(".")) return;
  const file = path.resolve(dir, path.dirname(scene), from);
  const stem = file.replace(/\.jsx?$/, "");
  const ends = [".tsx", ".ts", ".jsx", ".js", ".mjs"];
  if ([file, ...ends.map((end) => stem + end)].some(existsSync)) return;
  throw new Mistake(
    "unknown-component",
    `There is no file \`${from}\` to import.`,
    "Paths are relative to the scene, and their letter case counts.",
  );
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
