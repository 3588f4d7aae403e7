// Checks, in whole numbers of any size, that some multiples of the rows add up to something that cannot hold (Farkas's lemma).
import type { Range } from "../proof/terms.ts";

/** The sum of each column times its factor is within the range. All of its numbers are whole or infinite, as are those of a column's range. */
export interface Row {
  readonly factors: ReadonlyMap<number, number>;
  readonly range: Range;
}

/** How far the solver may be off, as a share of its largest multiplier. Each is tried in turn. */
const ERRORS = [1e-12, 1e-14, 1e-10, 1e-8];
const MAX_DENOMINATOR = 1e13;

/** The numbers of the rows that the multipliers use, if they prove that those cannot all hold. Any multipliers are safe to try. */
export function rowsThatRefute(
  rows: readonly Row[],
  columns: readonly Range[],
  multipliers: readonly number[],
): number[] | undefined {
  for (const error of ERRORS) {
    const whole = wholeMultiples(multipliers, error);
    const used = [...whole.keys()].filter((row) => whole[row] !== 0n);
    if (contradict(rows, columns, whole, used)) return used;
  }
  return undefined;
}

function contradict(
  rows: readonly Row[],
  columns: readonly Range[],
  whole: readonly bigint[],
  used: readonly number[],
): boolean {
  const sum = columns.map(() => 0n);
  for (const row of used) {
    for (const [column, factor] of rows[row]!.factors)
      sum[column]! += whole[row]! * BigInt(factor);
  }
  const required = least(
    whole,
    rows.map(({ range }) => range),
  );
  const negated = least(
    sum.map((factor) => -factor),
    columns,
  );
  return required !== undefined && negated !== undefined && required > -negated;
}

/** The least that the sum of each factor times a value in its range can be. Undefined when there is no least. */
function least(
  factors: readonly bigint[],
  ranges: readonly Range[],
): bigint | undefined {
  let total = 0n;
  for (const [index, factor] of factors.entries()) {
    if (factor === 0n) continue;
    const end = ranges[index]![factor > 0n ? 0 : 1];
    if (!Number.isFinite(end)) return undefined;
    total += factor * BigInt(end);
  }
  return total;
}

/** Whole numbers in the same proportions: exactly, if those are the simple fractions that a solver's rounding hides. */
function wholeMultiples(values: readonly number[], error: number): bigint[] {
  const largest = values.reduce(
    (most, value) => Math.max(most, Math.abs(value)),
    Number.MIN_VALUE,
  );
  const shares = values.map((value) =>
    Math.abs(value) > error * largest ? value / largest : 0,
  );
  let common = 1;
  for (const share of shares) {
    if (common > MAX_DENOMINATOR) break;
    common *= denominatorOf(Math.abs(share) * common, error * common);
  }
  return shares.map((share) => BigInt(Math.round(share * common)));
}

/** Of the simplest fraction within `error` of the value, by continued fractions. */
function denominatorOf(value: number, error: number): number {
  let [earlier, denominator, rest] = [0, 1, value % 1];
  const isNear = (): boolean =>
    Math.abs(value * denominator - Math.round(value * denominator)) <=
    error * denominator;
  while (!isNear() && rest > 0 && denominator < MAX_DENOMINATOR) {
    [earlier, denominator] = [
      denominator,
      Math.floor(1 / rest) * denominator + earlier,
    ];
    rest = (1 / rest) % 1;
  }
  return denominator;
}
