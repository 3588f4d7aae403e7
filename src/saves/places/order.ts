// The order in which a scene is written, as a reader of one route sees it.
import type { Branch, Op, Option } from "../../story/program.ts";

/** A player may hold only part of a scene, so any op can be missing. */
export type Ops = readonly (Op | undefined)[];
export type List = Extract<Op, { options: unknown }>;

export function isList(op: Op | undefined): op is List {
  return op !== undefined && "options" in op;
}

function listAbove(
  ops: Ops,
  index: number,
  fits: (list: List) => boolean,
): number {
  for (let op; (op = ops[--index]);) if (isList(op) && fits(op)) return index;
  return -1;
}

/** The option that this op opens, if it is a `branch`. */
export function optionAt(ops: Ops, index: number): Branch | Option | undefined {
  const list = ops[index]?.op === "branch" && ops[preceding(ops, index)];
  return list
    ? (list as List).options.find(({ to }) => to === index)
    : undefined;
}

/** Whether this op is the `goto` that ends an option's body. */
export function endsOption(ops: Ops, index: number): boolean {
  const op = ops[index];
  return (
    op?.op === "goto" &&
    (op.to === index + 1 || ops[index + 1]?.op === "branch")
  );
}

/** The op written after this one, passing over the options of a list and the other arms of an `if`. */
export function following(ops: Ops, index: number): number {
  const op = ops[index];
  if (isList(op)) return op.end;
  return op?.op === "goto" ? Math.max(op.to, index + 1) : index + 1;
}

/** The op written before this one, passing over options other than its own. */
export function preceding(ops: Ops, index: number): number {
  if (ops[index]?.op === "branch")
    return listAbove(ops, index, ({ options }) =>
      options.some(({ to }) => to === index),
    );
  const list = endsOption(ops, index - 1)
    ? listAbove(ops, index, ({ end }) => end === index)
    : -1;
  return list < 0 ? index - 1 : list;
}

/** The first `count` ops that `next` leads to from `index`, leaving out each `goto`. */
export function neighbours(
  ops: Ops,
  index: number,
  next: typeof following,
  count: number,
): number[] {
  const found: number[] = [];
  while (found.length < count && ops[(index = next(ops, index))])
    if (ops[index]!.op !== "goto") found.push(index);
  return found;
}
