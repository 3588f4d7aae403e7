// The shape of a scene's ops: which list an option belongs to, and what is played before and after an op.
import { targetsOf } from "../../story/flow.ts";
import type { Branch, Op, OpOf, Option, Scene } from "../../story/program.ts";

/** A player may hold only part of a scene, so any op can be missing. */
export type Ops = readonly (Op | undefined)[];
export type List = OpOf<"choice" | "cycle" | "sequence" | "random">;

export function isList(op: Op | undefined): op is List {
  return op !== undefined && "options" in op;
}

/** The list and the option that a `branch` op opens. */
export function ownerOf(
  ops: Ops,
  index: number,
): { list: number; option: Branch | Option } | undefined {
  for (let list = index - 1; ops[list]; list--) {
    const op = ops[list];
    const option = isList(op) && op.options.find(({ to }) => to === index);
    if (option) return { list, option };
  }
  return undefined;
}

/** The ops of an option's body, without the `goto` that ends it. */
export function bodyOf(ops: Ops, list: List, { to }: Branch): Ops {
  const next = list.options.find((option) => option.to > to)?.to ?? list.end;
  return ops.slice(to + 1, next - 1);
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
  if (ops[index]?.op === "branch") return ownerOf(ops, index)?.list ?? -1;
  if (endsOption(ops, index - 1)) {
    for (let list = index - 2; ops[list]; list--) {
      const op = ops[list];
      if (isList(op) && op.end === index) return list;
    }
  }
  return index - 1;
}

/** The files that a scene jumps to or calls. */
export function linkedFiles(scene: Scene | undefined): string[] {
  return (scene?.ops ?? []).flatMap(targetsOf).map(({ file }) => file);
}
