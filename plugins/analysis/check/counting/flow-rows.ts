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

/** Gives an empty program a column for each stretch, in order. */
export function addFlowRows(
  program: LinearProgram,
  taken: readonly Stretch[],
  { unlimited, occasions }: Unrolled,
  at: number,
): void {
  const balances = new Map(
    [0, at].map((end) => [end, new Map<number, number>()]),
  );
  const move = (junction: number, column: number, by: number): void => {
    const factors = balances.get(junction) ?? new Map<number, number>();
    balances.set(
      junction,
      factors.set(column, (factors.get(column) ?? 0) + by),
    );
  };
  /** By junction, then by column: one bit for each kind of occasion on which that stretch is open. */
  const openings = new Map<number, Map<number, bigint>>();
  const countOf = (junction: number, kinds: bigint): number =>
    occasions
      .get(junction)!
      .reduce(
        (sum, { count }, kind) =>
          (kinds >> BigInt(kind)) & 1n ? sum + count : sum,
        0,
      );

  for (const stretch of taken) {
    const { from, to } = stretch;
    const kinds = occasions
      .get(from)!
      .reduce(
        (bits, { open }, kind) =>
          open.includes(stretch) ? bits | (1n << BigInt(kind)) : bits,
        0n,
      );
    const column = program.addColumn([
      0,
      unlimited.has(stretch) ? Infinity : countOf(from, kinds),
    ]);
    move(from, column, 1);
    move(to, column, -1);
    if (!unlimited.has(stretch))
      openings.set(
        from,
        (openings.get(from) ?? new Map<number, bigint>()).set(column, kinds),
      );
  }

  for (const [junction, factors] of balances) {
    const net = Number(junction === 0) - Number(junction === at);
    program.addRow({ factors, range: [net, net] });
  }
  // Stretches that are open only on Sundays share the Sundays.
  for (const [junction, columns] of openings) {
    const ever = [...columns.values()].reduce((a, b) => a | b);
    for (const kinds of new Set([ever, ...columns.values()])) {
      const confined = [...columns].filter(
        ([, own]) => (own | kinds) === kinds,
      );
      if (confined.length === 1) continue;
      const factors = new Map(confined.map(([column]) => [column, 1]));
      program.addRow({ factors, range: [-Infinity, countOf(junction, kinds)] });
    }
  }
}
