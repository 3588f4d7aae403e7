// A `return` with a value.
import { execute } from "../execute.ts";
import { evaluate } from "../expression.ts";
import { Missing } from "../fault.ts";
import type { OpOf } from "../program.ts";
import type { Run } from "../run.ts";
import type { Rest } from "../state.ts";

export function perform(run: Run, op: OpOf<"return">): Rest | undefined {
  const leave = (): Rest | undefined => execute(run, { op: "return" });
  // Queued calls play first, and come back to this op.
  if (run.duties.queue) return leave();

  const value = evaluate(op.value!, run);
  const site = run.stack.at(-1)?.site;
  if (!site) return leave();
  // The frame does not say where the value goes, so that a patch can.
  let caller = run.story.scene(site.file)?.ops[site.index];
  if (!caller) throw new Missing({ type: "op", ...site });
  if (caller.op === "switch") caller = caller.cases[0]!.op;
  leave();
  if ("target" in caller && "into" in caller) run.set(caller.into!, value);
  return undefined;
}
