import { evaluate } from "./expression.ts";
import { fillPlain, fillText } from "./perform.ts";
import type { Branch, OpOf, Option } from "./program.ts";
import type { Run } from "./run.ts";
import type { MenuOption, Rest } from "./state.ts";

function isOpen(run: Run, branch: Branch): boolean {
  if (branch.once && run.visits(branch.id) > 0) return false;
  return branch.if === undefined || (evaluate(branch.if, run) as boolean);
}

export function take(run: Run, branch: Branch): void {
  if (branch.once) run.mark(branch.id, 1);
  run.index = branch.to;
}

/** Takes the first `else` option that is open, or else goes on after the list. */
export function fallBack(run: Run, op: OpOf<"choice">): void {
  const fallback = op.options.find(
    (option) => option.else && isOpen(run, option),
  );
  if (fallback) take(run, fallback);
  else run.index = op.end;
}

export function offer(run: Run, op: OpOf<"choice">): Rest | undefined {
  const open = op.options.filter((it) => !it.else && isOpen(run, it));
  const placeOf = ({ member }: Option): number =>
    (run.get(op.from!) as string[]).indexOf(member!);
  if (op.from) open.sort((a, b) => placeOf(a) - placeOf(b));
  const options = open.map((option) => present(run, option));
  if (options.some(({ enabled }) => enabled)) {
    return op.timeout === undefined
      ? { type: "choice", options }
      : { type: "choice", options, timeout: op.timeout };
  }
  fallBack(run, op);
  return undefined;
}

function present(
  run: Run,
  { id, text, needs = true, reason, spot }: Option,
): MenuOption {
  const enabled = evaluate(needs, run) as boolean;
  const option = {
    id,
    text: fillText(run, text),
    enabled,
    ...(spot && { spot }),
  };
  return enabled || reason === undefined
    ? option
    : { ...option, reason: fillPlain(run, reason) };
}

/** Plays one item of a `cycle`, `sequence` or `random`, or none when none is open. */
export function vary(
  run: Run,
  op: OpOf<"cycle" | "sequence" | "random">,
): void {
  const open = op.options.filter((item) => isOpen(run, item));
  if (open.length === 0) {
    run.index = op.end;
  } else if (op.op === "random") {
    take(run, open[run.draw(0, open.length - 1, op.id, open)]!);
  } else {
    const next = op.options[run.visits(op.id)]?.to ?? Infinity;
    const item =
      open.find(({ to }) => to >= next) ?? open.at(op.op === "cycle" ? 0 : -1)!;
    const after = op.options.indexOf(item) + 1;
    run.mark(
      op.id,
      op.op === "cycle"
        ? after % op.options.length
        : Math.max(after, run.visits(op.id)),
    );
    take(run, item);
  }
}
