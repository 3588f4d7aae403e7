// Which of the files under content/ are the game. The others are notes, drafts and cut scenes, and must not ship.
import path from "node:path/posix";
import { targetsOf } from "../../../../src/story/flow.ts";
import type { Target } from "../../../../src/story/program.ts";
import {
  attempt,
  Mistake,
  type Diagnostic,
} from "../../diagnostics/diagnostic.ts";
import type { Project } from "../../project/project.ts";
import type { SceneResult } from "../../scene/compile-scene.ts";
import { sceneName, targetOf } from "../../scene/links.ts";

/** Where game.yaml lets play begin besides the start, each with its keys there. */
export function declaredStarts({
  gameFile,
}: Project): [at: string, keys: PropertyKey[]][] {
  const replays = gameFile.replays.map(({ at }) => at);
  return [
    ...gameFile.entries.map((at, n) => [at, ["entries", n]]),
    ...replays.map((at, n) => [at, ["replays", n, "at"]]),
  ] as [string, PropertyKey[]][];
}

export function startOf({ gameFile }: Project, files: string[]): string {
  if (gameFile.start) return sceneName(path.normalize(gameFile.start));
  return files.find((file) => /^start\.mdx?$/i.test(file)) ?? "start.md";
}

/** A link counts whatever its conditions, and also on a line that has an error. */
function targetsIn({ compiled, references }: SceneResult): Target[] {
  const leading = compiled.scene.ops.filter(({ op }) => op !== "say");
  const links = references.filter((it) => it.type === "target");
  return [...leading.flatMap(targetsOf), ...links.map(({ target }) => target)];
}

/** The files that play can get to. With `preview` it may also begin in those, and go into drafts. */
export function reachableScenes(
  project: Project,
  results: ReadonlyMap<string, SceneResult>,
  preview?: readonly string[],
): Set<string> {
  const reached = new Set<string>();
  const reach = (file: string): void => {
    const result = results.get(file);
    if (result && (preview || !result.compiled.draft)) reached.add(file);
  };
  for (const file of [project.game.start, ...(preview ?? [])]) reach(file);
  // Linking reports one that is no link at all.
  for (const [at, keys] of declaredStarts(project))
    attempt([], project.placeInGameFile(keys), () =>
      reach(targetOf(".", at).file),
    );
  for (const from of reached)
    for (const { file } of targetsIn(results.get(from)!)) reach(file);
  return reached;
}

export function leadsToDraft(file: string): Mistake {
  return new Mistake(
    "leads-to-draft",
    `This leads to content/${file}, which is a draft. Drafts are never published, so players would be stuck here.`,
    "Remove `draft: true` from that file. Until it is ready, end the story here with `ending`.",
  );
}

export function nameUnpublished({ unpublished }: Project): Diagnostic[] {
  return [...unpublished.values()].map(({ path: file, draft }) =>
    new Mistake(
      "unpublished-scene",
      `${draft ? "This file is a draft" : "Nothing in the game leads to this file"}, so it is not checked or published.`,
      draft
        ? "When it is ready, remove `draft: true` and link to it."
        : "If it is a scene, link to it. If the game's code starts it, list it under `entries` in game.yaml.",
    ).at({ file }, "warning"),
  );
}
