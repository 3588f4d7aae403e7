// Reduces a story to what a map shows: sections, choices and endings, and the arrows between them.
import { departuresOf, successors } from "../../../src/story/flow.ts";
import type { Target } from "../../../src/story/program.ts";
import type { Position } from "../../../src/story/state.ts";
import type { Status, Survey } from "../check/search/survey.ts";
import { wordsOf } from "../check/words.ts";

export interface Box extends Position {
  readonly id: number;
  readonly kind: "section" | "choice" | "ending";
  readonly label: string;
  readonly line: number;
  readonly status: Status;
  readonly arrows: Arrow[];
}

export interface Arrow {
  readonly to: Box;
  /** The options that lead this way. */
  readonly options: string[];
  /** The story comes back from there. */
  readonly call: boolean;
  readonly impossible: boolean;
}

/** File by file, in the order in which the story comes to the files. */
export function boxesOf(survey: Survey): Box[] {
  const { project, blocks, flow } = survey.model;
  const rank = (file: string): number =>
    flow.graph.copies[blocks.target({ file }).id]![0] ??
    flow.graph.nodes.length;
  const boxes: Box[] = [];
  const byFile = new Map<string, Map<number, Box>>();

  for (const file of [...project.scenes.keys()].sort(
    (a, b) => rank(a) - rank(b),
  )) {
    const { scene, lines } = project.scenes.get(file)!;
    const here = new Map<number, Box>();
    byFile.set(file, here);
    scene.ops.forEach((_, index) => {
      const sign = signAt(survey, { file, index });
      if (!sign) return;
      const status = survey.statusOf(blocks.at({ file, index }));
      const line = lines[index] ?? 1;
      const id = boxes.length;
      boxes.push({ id, file, index, line, status, arrows: [], ...sign });
      here.set(index, boxes[id]!);
    });
  }
  for (const box of boxes) connect(survey, box, byFile);
  return boxes;
}

function signAt(
  { model }: Survey,
  { file, index }: Position,
): Pick<Box, "kind" | "label"> | undefined {
  const { ops } = model.project.scenes.get(file)!.scene;
  const op = ops[index]!;
  if (op.op === "section") return { kind: "section", label: op.title };
  if (op.op === "ending") return { kind: "ending", label: op.ending };
  if (op.op === "choice") {
    const prompt = ops[index - 1];
    const label = prompt?.op === "say" ? wordsOf(prompt.text, "…") : "Choice";
    return { kind: "choice", label };
  }
  if (index === 0) return { kind: "section", label: file };
  if (op.op !== "end" && op.op !== "return") return undefined;

  const { graph, boxes: ranges } = model.flow;
  const endsGame = graph.copies[model.blocks.at({ file, index }).id]!.some(
    (node) =>
      ranges[node] && graph.nodes[node]!.context === graph.nodes[0]!.context,
  );
  return endsGame ? { kind: "ending", label: "end" } : undefined;
}

function connect(
  survey: Survey,
  from: Box,
  byFile: Map<string, Map<number, Box>>,
): void {
  const { project, blocks } = survey.model;
  const { file } = from;
  const { ops } = project.scenes.get(file)!.scene;
  const arrows = new Map<string, Arrow>();
  const entrance = (target: Target): Box =>
    byFile.get(target.file)!.get(blocks.target(target).first)!;

  const follow = (start: number, option?: string): void => {
    const reached = new Set([start]);
    for (const index of reached) {
      const op = ops[index]!;
      const leaving = index === from.index && option === undefined;
      const box = leaving ? undefined : byFile.get(file)!.get(index);
      if (!box) for (const next of successors(op, index)) reached.add(next);
      const departures = box ? [] : departuresOf(op).map(({ op }) => op);
      const ends = box ? [box] : departures.map((it) => entrance(it.target));
      const call = departures.some(({ op }) => op !== "jump");
      for (const to of ends) {
        const impossible = [start, index].some(
          (index) =>
            survey.statusOf(blocks.at({ file, index })) === "impossible",
        );
        const key = `${to.id} ${call} ${impossible}`;
        if (!arrows.has(key))
          arrows.set(key, { to, options: [], call, impossible });
        const { options } = arrows.get(key)!;
        if (option !== undefined && options.at(-1) !== option)
          options.push(option);
      }
    }
  };

  const op = ops[from.index]!;
  if (op.op !== "choice") follow(from.index);
  else {
    for (const option of op.options)
      follow(option.to, option.else ? "(else)" : wordsOf(option.text, "…"));
    const empty = blocks.emptyOf(blocks.at(from));
    if (survey.statusOf(empty) === "reached")
      follow(op.end, "(nothing to pick)");
    if (op.timeout !== undefined && !op.options.some((option) => option.else))
      follow(op.end, "(time runs out)");
  }
  from.arrows.push(...arrows.values());
}
