// The boxes of the map: sections, choices, endings, pools, the ends of calls, and dots where options meet again.
import { append, groupBy } from "../../../src/story/maps.ts";
import type { Op, OpOf } from "../../../src/story/program.ts";
import type { Position } from "../../../src/story/state.ts";
import type { Block } from "../check/model/blocks.ts";
import type { Status, Survey } from "../check/search/survey.ts";
import { wordsOf } from "../check/words.ts";

export interface Box extends Position {
  readonly id: number;
  readonly kind: "section" | "choice" | "ending" | "return" | "merge" | "pool";
  readonly label: string;
  readonly line: number;
  readonly status: Status;
}

export interface Boxes {
  /** File by file, in the order in which the story comes to the files. */
  readonly all: readonly Box[];
  /** A section at its start, and a choice or an ending at its end. */
  in(block: Block): readonly Box[];
  /** The box that the block's `draw` goes through, if its pool has one. */
  poolAt(block: Block): Box | undefined;
}

/** A pool that is drawn in several places has a box if it would else take more arrows than this. */
const MAX_POOL_ARROWS = 40;

const MERGE = { kind: "merge", label: "" } as const;
const BEST_FIRST: Status[] = ["reached", "unknown", "impossible"];
const SHOWING = ["say", "clear", "command"];
const LEAVING = /^(section|choice|goto|jump|ending|return|end)$/;

export function boxesOf(survey: Survey): Boxes {
  const { project, blocks, flow } = survey.model;
  const rank = (file: string): number =>
    flow.graph.copies[blocks.target({ file }).id]![0] ??
    flow.graph.nodes.length;
  const all: Box[] = [];
  const byBlock = new Map<Block, Box[]>();

  const shared = sharedPools(blocks.all);
  const pools = new Map<string, Box>();

  for (const file of [...project.scenes.keys()].sort(
    (a, b) => rank(a) - rank(b),
  )) {
    const { scene, lines } = project.scenes.get(file)!;
    const merges = mergesIn(scene.ops);
    for (const index of scene.ops.keys()) {
      const block = blocks.at({ file, index });
      const status = survey.statusOf(block);
      const merge =
        status === "reached" && merges.has(index) ? MERGE : undefined;
      const sign = signAt(survey, { file, index }) ?? merge;
      const add = (sign: Pick<Box, "kind" | "label" | "status">): Box => {
        const line = lines[index] ?? 1;
        all.push({ id: all.length, file, index, line, ...sign });
        return all.at(-1)!;
      };
      if (sign) append(byBlock, block, add({ ...sign, status }));

      const op = scene.ops[index]!;
      if (op.op !== "draw" || !shared.has(op.pool) || pools.has(op.pool))
        continue;
      const statuses = shared.get(op.pool)!.map((it) => survey.statusOf(it));
      const best = BEST_FIRST.find((one) => statuses.includes(one))!;
      const label = `draw ${op.pool}`;
      pools.set(op.pool, add({ kind: "pool", label, status: best }));
    }
  }
  return {
    all,
    in: (block) => byBlock.get(block) ?? [],
    poolAt: ({ op }) => (op?.op === "draw" ? pools.get(op.pool) : undefined),
  };
}

/** The draws of each pool that has a box. */
function sharedPools(blocks: readonly Block[]): Map<string, Block[]> {
  const drawOf = ({ op }: Block): OpOf<"draw"> => op as OpOf<"draw">;
  const pools = groupBy(
    blocks.filter(({ op }) => op?.op === "draw"),
    (block) => drawOf(block).pool,
  );
  for (const [pool, draws] of pools) {
    const arrows = draws.length * (drawOf(draws[0]!).events?.length ?? 0);
    if (draws.length === 1 || arrows <= MAX_POOL_ARROWS) pools.delete(pool);
  }
  return pools;
}

/** The ends of choices after which something is tested or changed, which would else be written beside every option. */
function mergesIn(ops: readonly Op[]): Set<number> {
  const merges = new Set<number>();
  for (const op of ops) {
    if (op.op !== "choice" || op.options.length < 2) continue;
    let next = op.end;
    while (SHOWING.includes(ops[next]!.op)) next++;
    if (!LEAVING.test(ops[next]!.op)) merges.add(op.end);
  }
  return merges;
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
  return endsGame
    ? { kind: "ending", label: "end" }
    : { kind: "return", label: "return" };
}
