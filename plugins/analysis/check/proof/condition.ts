// Works back from a node through the guards just before it, to what must hold where the story's counting is done.
import { isQuestion } from "../model/blocks.ts";
import { cross, type Box } from "./box.ts";
import { limited } from "./change.ts";
import type { Edge } from "./graph.ts";
import { withNamesDecided } from "./names.ts";
import type { Stretches } from "./stretches.ts";
import {
  all,
  any,
  isLarger,
  substitute,
  type Quantity,
  type Term,
} from "./terms.ts";

/** Every way to the node passes the junction `at` while `test` holds. */
export interface Condition {
  readonly at: number;
  readonly test: Term;
  /** The junctions whose guards are part of the test. */
  readonly covers: ReadonlySet<number>;
}

const MAX_JUNCTIONS = 400;
const MAX_TERM = 3000;

/** The condition for coming to a node with `guard` true. A `plain` one goes back through no assignment that may or may not run. */
export function conditionFor(
  stretches: Stretches,
  node: number,
  guard: Term = 1,
  plain = false,
): Condition {
  const { shape, from, into, through } = stretches;
  const { graph, ranges } = shape.flow;
  const last = through.get(node);
  const edges = last?.edges.slice(
    0,
    last.edges.findIndex(({ to }) => to.id === node) + 1,
  );
  let known = { at: last?.from ?? node, test: before(edges ?? [], guard) };

  const tests = new Map([[known.at, known.test]]);
  const covers = new Set([known.at]);
  const frontier = new Set<number>();
  let assigns = false;
  for (let at = known.at; tests.size < MAX_JUNCTIONS;) {
    const entrances = into.get(at) ?? [];
    if (at === 0 || entrances.some(({ from }) => shape.goesBack(from, at)))
      break;
    for (const stretch of entrances) frontier.add(stretch.from);
    if (frontier.size === 0) break;
    at = [...frontier].reduce((a, b) =>
      ranges.rank[a]! > ranges.rank[b]! ? a : b,
    );
    frontier.delete(at);

    const exits = from.get(at)!;
    const onward = exits.filter(
      ({ to }) => tests.has(to) && !shape.goesBack(at, to),
    );
    const afters = onward.map(({ to }) => tests.get(to)!);
    const changes = onward.some(({ edges }, index) =>
      edges.some(
        ({ sets }) => substitute(afters[index]!, sets) !== afters[index],
      ),
    );
    if (plain && changes && onward.length > 1) break;
    assigns ||= changes;
    // What a loop or the player's answers add up is left to counting.
    if (
      changes &&
      shape.loopOf[at] &&
      onward.some(({ to }) => shape.loopOf[to] === shape.loopOf[at])
    )
      break;
    if (assigns && isQuestion(graph.nodes[at]!.block)) break;

    const decidesNothing =
      !changes &&
      onward.length === exits.length &&
      exits.length > 1 &&
      new Set(afters).size === 1;
    const whole = decidesNothing
      ? afters[0]!
      : any(onward.map(({ edges }, index) => before(edges, afters[index]!)));
    if (isLarger(whole, MAX_TERM)) break;
    const test = changes ? withNamesDecided(shape, at, whole) : whole;
    tests.set(at, test);
    if (frontier.size > 0) continue;
    known = { at, test };
    assigns = false;
    for (const junction of tests.keys()) covers.add(junction);
  }
  return { ...known, covers };
}

/** The test is assumed twice, since a later guard in it may show that an earlier ending would have been taken. */
export function mayHold(
  quantities: readonly Quantity[],
  box: Box,
  test: Term,
): boolean {
  return !!cross(quantities, box, { guard: all([test, test]), sets: [] });
}

/** What must hold before the edges, for them to be open and for `test` to hold after. */
function before(edges: readonly Edge[], test: Term): Term {
  return edges.reduceRight((later, { guard, sets }) => {
    if (isLarger(later, MAX_TERM)) return guard;
    const values = sets.map(
      ([quantity, term]) => [quantity, limited(term, quantity)] as const,
    );
    return all([guard, substitute(later, values)]);
  }, test);
}
