// HiGHS, which computes in floating point, and so is believed only about what can be checked exactly.
import type { Highs, Model } from "highs";
import type { Budget } from "../model/budget.ts";
import type { Range } from "../proof/terms.ts";
import { rowsThatRefute, type Row } from "./certificate.ts";

export type Outcome =
  | { type: "solved"; values: Float64Array }
  /** These rows, by number, cannot all hold. */
  | { type: "refuted"; rows: number[] }
  | { type: "undecided" };

/** How many of the solver's multiplications take as long as a step of a playout, roughly. */
const WORK_PER_STEP = 45;

let loading: Promise<Highs> | undefined;

/** It takes a tenth of a second, which most stories never need to spend. */
export function loadSolver(): Promise<Highs> {
  return (loading ??= import("highs").then(({ default: load }) => load()));
}

/** Linear constraints on some unknowns. Rows are added and taken back like a stack, and each solution starts from the last. */
export class LinearProgram {
  readonly rows: Row[] = [];
  readonly columns: Range[] = [];
  private readonly highs: Highs;
  private readonly model: Model;

  /** Call `dispose` when done. */
  constructor(highs: Highs) {
    this.highs = highs;
    this.model = highs.createModel();
    // Presolving would lose the ray that proves infeasibility.
    this.model.options.set({
      output_flag: false,
      presolve: "off",
      solver: "simplex",
    });
  }

  addColumn(range: Range): number {
    this.model.addVar(...range);
    return this.columns.push(range) - 1;
  }

  addRow(row: Row): void {
    const { factors, range } = row;
    this.model.addRow(...range, {
      indices: [...factors.keys()],
      values: [...factors.values()],
    });
    this.rows.push(row);
  }

  /** Takes back all but the first so many. */
  keepRows(count: number): void {
    if (count === this.rows.length) return;
    this.model.deleteRows({
      kind: "range",
      from: count,
      to: this.rows.length - 1,
    });
    this.rows.length = count;
  }

  solve(budget: Budget): Outcome {
    const { model, rows, columns } = this;
    const cost = (rows.length + columns.length) / WORK_PER_STEP;
    if (!budget.spend(100 + 60 * cost)) return { type: "undecided" };
    const affordable = Math.ceil((budget.total - budget.spent) / cost);
    model.options.set("simplex_iteration_limit", Math.min(affordable, 1e6));
    const { modelStatus } = model.run();
    budget.spend(
      cost * Math.max(Number(model.info.get("simplex_iteration_count")), 0),
    );

    const { optimal, infeasible } = this.highs.constants.modelStatus;
    if (modelStatus === optimal)
      return { type: "solved", values: model.getSolution().colValue };
    const ray = modelStatus === infeasible ? model.getDualRay() : undefined;
    const used = ray && rowsThatRefute(rows, columns, [...ray.values]);
    return used ? { type: "refuted", rows: used } : { type: "undecided" };
  }

  dispose(): void {
    this.model.dispose();
  }
}
