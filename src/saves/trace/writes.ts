// Where each variable was first written. That place is how a load knows the variable again under another name.
import { contentsOf } from "../../story/contents.ts";
import { shape, shortDigest, wordsOf } from "../places/fingerprints.ts";
import { following, neighbours, preceding, type Ops } from "../places/order.ts";

/** Before a write's fingerprint, or in its place: nobody has seen it in this release, so the next write is noted. */
export const UNKNOWN = "?";
/** No op of the variable's own file made it. */
export const PLACELESS = "-";
const REACH = 8;

/** The variables that an op writes, each with eight digits that name none: two for the value, and three each for the lines before and after. */
export function writesAt(
  ops: Ops,
  index: number,
): [name: string, fingerprint: string][] {
  const op = ops[index];
  if (!op || op.op === "say") return [];
  const written: [string, unknown][] = contentsOf(op).assignments;
  if ("into" in op && op.into) written.push([op.into, op.op]);
  if (written.length === 0) return [];

  const sides = [preceding, following].map((next) => {
    const near = neighbours(ops, index, next, REACH);
    const away = near.findIndex((at) => /say|branch|choice/.test(ops[at]!.op));
    const words = wordsOf(ops, near[away] ?? -1).replace(/\{.*?\}/g, "");
    return { away, line: away < 0 ? "---" : shortDigest(words).slice(1) };
  });
  // The distances tell it from a like write between the same two lines.
  const aways = sides.map(({ away }) => away);
  return written.map(([name, value]) => [
    name,
    shortDigest(shape([value, aways], () => "")).slice(2) +
      sides.map(({ line }) => line).join(""),
  ]);
}

/** Whether two writes give the same value, how many of the two lines beside them are the same, whether one is not, and whether the old has any. */
export function compareWrites(
  old: string,
  now: string,
): Record<"isSameValue" | "differs" | "isPlaced", boolean> & { lines: number } {
  const was = old.replace(UNKNOWN, "").padEnd(8, "-");
  const sides = [2, 5].filter((at) => was[at] !== "-");
  const kept = sides.filter((at) => now.startsWith(was.slice(at, at + 3), at));
  return {
    isSameValue: was.slice(0, 2) === now.slice(0, 2),
    lines: kept.length,
    differs: was.slice(2) !== now.slice(2),
    isPlaced: sides.length > 0,
  };
}
