// The rows that say that the stretches taken make one path, and that each is taken only when the clocks allow.
import type { Stretch, Stretches } from "../proof/stretches.ts";
import type { LinearProgram } from "./solver.ts";
import type { Unrolled } from "./unroll.ts";

/** Those that a playthrough can take on its way to the junction. */
export function stretchesTo(
  { into }: Stretches,
  { unlimited, occasions }: Unrolled,
  at: number,
): Stretch[] {
  const isOpen = (stretch: Stretch): boolean =>
    unlimited.has(stretch) ||
    (occasions.get(stretch.from) ?? []).some(({ open }) =>
      open.includes(stretch),
    );
  const taken: Stretch[] = [];
  const junctions = new Set([at]);
  for (const junction of junctions) {
    for (const stretch of into.get(junction)!.filter(isOpen)) {
      taken.push(stretch);
      junctions.add(stretch.from);
    }
  }
  return taken;
}

/** Stretches of which one at most is taken on each of some occasions. */
export interface Sharing {
  readonly columns: readonly number[];
  /** When those are, in order. */
  readonly times: readonly number[];
}

/** By junction, then by column: 1 for a stretch that leaves it, and -1 for one that enters. */
export function balancesOf(
  taken: readonly Stretch[],
): Map<number, Map<number, number>> {
  const balances = new Map<number, Map<number, number>>();
  const move = (junction: number, column: number, by: number): void => {
    const factors = balances.get(junction) ?? new Map<number, number>();
    factors.set(column, (factors.get(column) ?? 0) + by);
    balances.set(junction, factors);
  };
  taken.forEach(({ from, to }, column) => {
    move(from, column, 1);
    move(to, column, -1);
  });
  return balances;
}

/** Gives an empty program a column for each stretch, in order. */
export function addFlowRows(
  program: LinearProgram,
  taken: readonly Stretch[],
  { unlimited, occasions }: Unrolled,
  at: number,
): Sharing[] {
  /** By junction, then by column: one bit for each kind of occasion on which that stretch is open. */
  const openings = new Map<number, Map<number, bigint>>();
  const timesOf = (junction: number, kinds: bigint): number[] =>
    occasions
      .get(junction)!
      .flatMap(({ times }, kind) =>
        (kinds >> BigInt(kind)) & 1n ? times : [],
      );

  for (const stretch of taken) {
    const { from } = stretch;
    if (unlimited.has(stretch)) {
      program.addColumn([0, Infinity]);
      continue;
    }
    const kinds = occasions
      .get(from)!
      .reduce(
        (bits, { open }, kind) =>
          open.includes(stretch) ? bits | (1n << BigInt(kind)) : bits,
        0n,
      );
    const column = program.addColumn([0, timesOf(from, kinds).length]);
    const columns = openings.get(from) ?? new Map<number, bigint>();
    openings.set(from, columns.set(column, kinds));
  }

  for (const [junction, factors] of balancesOf(taken)) {
    const net = Number(junction === 0) - Number(junction === at);
    program.addRow({ factors, range: [net, net] });
  }
  // Stretches that are open only on Sundays share the Sundays.
  const sharings = [...openings].flatMap(([junction, columns]) => {
    const ever = [...columns.values()].reduce((a, b) => a | b);
    return [...new Set([ever, ...columns.values()])].map((kinds) => ({
      columns: [...columns].flatMap(([column, own]) =>
        (own | kinds) === kinds ? column : [],
      ),
      times: timesOf(junction, kinds).sort((a, b) => a - b),
    }));
  });
  for (const { columns, times } of sharings) {
    if (columns.length === 1) continue;
    const factors = new Map(columns.map((column) => [column, 1]));
    program.addRow({ factors, range: [-Infinity, times.length] });
  }
  return sharings;
}
