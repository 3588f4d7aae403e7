// Calls one event of a pool. It asks only the pool, so no scene is downloaded but the one that is drawn.
import { call } from "../calls.ts";
import { evaluate, exact, type Environment } from "../expression.ts";
import { Missing } from "../fault.ts";
import type { OpOf, PoolEvent, Target } from "../program.ts";
import type { Run } from "../run.ts";
import type { PoolNames } from "../story.ts";
import { own } from "../values.ts";

/** An event that the values from `first` stand for, up to the next one's. */
interface Candidate {
  target: Target;
  first: number;
}

export function perform(run: Run, op: OpOf<"draw">): undefined {
  const events = op.events ?? run.story.pool?.(op.pool);
  if (!events) throw new Missing({ type: "pool", name: op.pool });
  run.spend(events.length / 10);
  const { candidates, total } = eligible(run, events);
  if (op.into) run.set(op.into, total > 0);
  if (total === 0) return void run.index++;

  const candidateAt = (value: number): Candidate =>
    candidates.findLast(({ first }) => first <= value)!;
  const names: PoolNames = {
    nameOf: (value) => nameOf(candidateAt(value)),
    // Its file may have been renamed.
    find: (name) =>
      (
        candidates.find((it) => nameOf(it) === name) ??
        candidates.find(({ target }) => name.endsWith(`#${target.section}`))
      )?.first,
  };
  const { target } = candidateAt(run.draw(0, total - 1, op.id, names));
  // As an argument, it is true again afterwards, whatever the event draws into it.
  const args = { ...op.args, ...(op.into && { [op.into]: true }) };
  call(run, { op: "call", id: op.id, target, args });
}

const nameOf = ({ target }: Candidate): string =>
  `${target.file}#${target.section}`;

/** Those of the highest priority. */
function eligible(
  run: Run,
  events: readonly PoolEvent[],
): { candidates: Candidate[]; total: number } {
  let event: PoolEvent;
  const environment: Environment = {
    get: (name) => run.get(name, own(event.defaults, name)),
    visits: (key) => run.visits(key),
    draw: (low, high, stream) => run.draw(low, high, stream),
    spend: (work) => run.spend(work),
  };
  let [candidates, total, highest] = [[] as Candidate[], 0, -Infinity];
  for (event of events) {
    if (!evaluate(event.if ?? true, environment)) continue;
    const priority = evaluate(event.priority ?? 0, environment) as number;
    const weight = evaluate(event.weight ?? 1, environment) as number;
    if (weight <= 0 || priority < highest) continue;
    if (priority > highest) [candidates, total, highest] = [[], 0, priority];
    candidates.push({ target: event.target, first: total });
    total = exact(total + weight);
  }
  return { candidates, total };
}
