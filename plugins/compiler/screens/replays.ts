import type { Catalogue } from "../../../src/delivery/site-data.ts";
import { own } from "../../../src/story/values.ts";
import type { Project } from "../project/project.ts";
import { findScenery } from "./scenery.ts";

/** More than one, because a scene may open on lines that depend on a condition, or that a patch rewords. */
const LINES_THAT_UNLOCK = 6;

/** In a story of several files, each file that opens with a heading. */
function defaultReplays({ scenes }: Project): { title: string; at: string }[] {
  if (scenes.size < 2) return [];
  return [...scenes.values()].flatMap(({ scene: { file, ops } }) =>
    ops[0]?.op === "section" ? { title: ops[0].title, at: file } : [],
  );
}

/** The scenes that the extras offer to play again. Each runs to the next one in its file, or to the file's end. */
export function replaysOf(project: Project): Catalogue["replays"] {
  const listed = project.gameFile.replays;
  const starts = new Map<string, number[]>();
  const replays = (
    listed.length > 0 ? listed : defaultReplays(project)
  ).flatMap(({ title, at }) => {
    const [file = "", section] = at.normalize().split("#");
    const scene = project.scenes.get(file)?.scene;
    const start = section === undefined ? 0 : own(scene?.labels, section);
    if (!scene || start === undefined) return [];
    starts.set(file, [...(starts.get(file) ?? []), start]);
    return { title, at, scene, start };
  });

  if (replays.length === 0) return [];
  const sceneryAt = findScenery(project);
  return replays.flatMap(({ title, at, scene, start }) => {
    const end = Math.min(
      scene.ops.length,
      ...starts.get(scene.file)!.filter((other) => other > start),
    );
    const lines = scene.ops
      .slice(start, end)
      .flatMap((op) => (op.op === "say" ? op.id : []))
      .slice(0, LINES_THAT_UNLOCK);
    const scenery = sceneryAt({ file: scene.file, index: start });
    return lines.length > 0 ? { title, at, end, lines, scenery } : [];
  });
}
