// A jump or a call by a value.
import { execute } from "../execute.ts";
import { evaluate } from "../expression.ts";
import { StoryFault } from "../fault.ts";
import type { OpOf } from "../program.ts";
import type { Run } from "../run.ts";
import type { Rest } from "../state.ts";

export function perform(run: Run, op: OpOf<"switch">): Rest | undefined {
  const values = op.values.map((value) => evaluate(value, run));
  run.spend(op.cases.length / 100);
  const found = op.cases.find(({ when }) =>
    when.every((value, at) => value === values[at]),
  );
  if (found) return execute(run, found.op);

  const meant = op.link.replace(/\{.*?\}/g, () => String(values.shift()));
  throw new StoryFault(
    "missing-section",
    `The link ${op.link} came to ${meant.slice(0, 80)}, and there is no such place.`,
  );
}
