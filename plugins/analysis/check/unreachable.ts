import type { Op } from "../../../src/story/program.ts";
import {
  Mistake,
  type Diagnostic,
} from "../../compiler/diagnostics/diagnostic.ts";
import { placeOf, type CompiledScene } from "../../compiler/project/project.ts";
import type { Status, Survey } from "./search/survey.ts";

/** How many messages and options there are of each status. */
export type LineCounts = Record<Status, number>;

/** One warning for each stretch of messages and options that no playthrough can reach. */
export function judgeText(survey: Survey): {
  lines: LineCounts;
  diagnostics: Diagnostic[];
} {
  const { project, blocks } = survey.model;
  const lines = { reached: 0, impossible: 0, unknown: 0 };
  const diagnostics: Diagnostic[] = [];

  for (const [file, scene] of project.scenes) {
    const options = listedOptions(scene.scene.ops);
    let stretch: number[] = [];
    const close = (): void => {
      if (stretch.length > 0) diagnostics.push(warn(scene, stretch));
      stretch = [];
    };
    scene.scene.ops.forEach(({ op }, index) => {
      if (op !== "say" && !options.has(index)) return;
      const status = survey.statusOf(blocks.at({ file, index }));
      lines[status]++;
      if (status === "impossible") stretch.push(index);
      else close();
    });
    close();
  }
  return { lines, diagnostics };
}

/** The `branch` ops of the options that a writer has given the player. A `pick` has one for whatever its set might hold. */
function listedOptions(ops: readonly Op[]): Set<number> {
  return new Set(
    ops.flatMap((op) =>
      op.op === "choice" && !op.from
        ? op.options.filter((option) => !option.else).map(({ to }) => to)
        : [],
    ),
  );
}

function warn(scene: CompiledScene, stretch: number[]): Diagnostic {
  const place = placeOf(scene, stretch[0]!);
  const { line: lastLine, end } = placeOf(scene, stretch.at(-1)!);
  const option = scene.scene.ops[stretch[0]!]!.op === "branch";
  const what = option ? "pick this option" : "reach this text";
  const extent =
    lastLine > place.line ? `, or what follows up to line ${lastLine}` : "";
  return new Mistake(
    "unreachable-text",
    `No playthrough can ${what}${extent}.`,
    "Link to its section, loosen the conditions on the way to it, or remove it.",
  ).at({ ...place, end }, "warning");
}
