// Checks game.yaml's chapters, and marks the op at which each begins.
import { chapterOf } from "../../../../src/story/chapters.ts";
import type { Op, Target } from "../../../../src/story/program.ts";
import { attempt, Mistake } from "../../diagnostics/diagnostic.ts";
import { withOps, type Project } from "../../project/project.ts";
import { targetOf } from "../../scene/links.ts";
import { findTarget } from "./references.ts";

/** One spelling for each place. */
export const chapterName = ({ file, section }: Target): string =>
  section === undefined ? file : `${file}#${section}`;

export function linkChapters(project: Project): void {
  const { gameFile, scenes, unpublished, diagnostics } = project;
  const marked = new Map<string, Op[]>();

  gameFile.chapters.forEach(({ at }, number) => {
    const place = project.placeInGameFile(["chapters", number, "at"]);
    attempt(diagnostics, place, () => {
      const target = targetOf(".", at);
      const { file } = target;
      if (unpublished.has(file))
        return diagnostics.push(leftOut(file).at(place, "warning"));
      const index = findTarget(project, ".", target);
      const ops = marked.get(file) ?? [...scenes.get(file)!.scene.ops];
      const other = chapterOf(ops[index]);
      if (other)
        throw new Mistake(
          "duplicate-chapter",
          `An earlier chapter, at ${other}, begins at the same place.`,
          "Name a heading further on, as in `file.md#section`, or remove one of the two.",
        );
      ops[index] = { ...ops[index]!, ...{ chapter: chapterName(target) } };
      marked.set(file, ops);
    });
  });

  for (const [file, ops] of marked) {
    const marks = ops.flatMap((op) => chapterOf(op) ?? []);
    scenes.set(file, withOps(scenes.get(file)!, ops, marks.join()));
  }
}

const leftOut = (file: string): Mistake =>
  new Mistake(
    "unpublished-chapter",
    `content/${file} is not published, so this chapter is left out of the game.`,
    "Link to the file from the story, and remove `draft: true` if it has that. A chapter does not lead to its file by itself.",
  );
