// A guard as the searches and the solver want it: ands and ors of distances that must come down to zero.
import { bounds, isWhole, not, quantitiesIn, type Term } from "./terms.ts";

export type Formula<Atom = Gap> =
  | { readonly all: readonly Formula<Atom>[] }
  | { readonly any: readonly Formula<Atom>[] }
  | Atom;

/** Holds when the term is zero or less. */
export interface Gap {
  readonly gap: Term;
}

/** A comparison is split into cases at most this many times over. */
const MAX_SPLITS = 6;
/** The least by which two decimals differ. */
export const DECIMAL_STEP = 1e-9;

export function formulaOf(term: Term, wanted = true): Formula {
  if (typeof term === "number")
    return Boolean(term) === wanted ? { all: [] } : { any: [] };
  switch (term[0]) {
    case "!":
      return formulaOf(term[1], !wanted);
    case "&&":
    case "||": {
      const parts = [formulaOf(term[1], wanted), formulaOf(term[2], wanted)];
      return (term[0] === "&&") === wanted ? { all: parts } : { any: parts };
    }
    case "?":
      return cases(
        term[1],
        formulaOf(term[2], wanted),
        formulaOf(term[3], wanted),
      );
    case "<":
    case ">=":
      return (term[0] === "<") === wanted
        ? below(term[1], term[2])
        : atMost(term[2], term[1]);
    case ">":
    case "<=":
      return (term[0] === ">") === wanted
        ? below(term[2], term[1])
        : atMost(term[1], term[2]);
    case "==":
    case "!=": {
      const [, a, b] = term;
      // One text is no nearer to another for its number.
      if (quantitiesIn(term).some(({ counts }) => !counts)) break;
      return (term[0] === "==") === wanted
        ? { all: [atMost(a, b), atMost(b, a)] }
        : { any: [below(a, b), below(b, a)].filter(isWithinLimits) };
    }
  }
  if (term[0] === "read") return { gap: wanted ? ["-", 1, term] : term };
  return { gap: wanted ? not(term) : term };
}

export function mapAtoms<Atom>(
  formula: Formula,
  convert: (atom: Gap) => Formula<Atom>,
): Formula<Atom> {
  if ("gap" in formula) return convert(formula);
  return "all" in formula
    ? { all: formula.all.map((part) => mapAtoms(part, convert)) }
    : { any: formula.any.map((part) => mapAtoms(part, convert)) };
}

export function atomsIn<Atom extends object>(formula: Formula<Atom>): Atom[] {
  if ("all" in formula) return formula.all.flatMap(atomsIn);
  return "any" in formula ? formula.any.flatMap(atomsIn) : [formula];
}

/** Those that it cannot hold without. */
export function necessities<Atom extends object>(
  formula: Formula<Atom>,
): Atom[] {
  if ("all" in formula) return formula.all.flatMap(necessities);
  if (!("any" in formula)) return [formula];
  const possible = formula.any.filter(
    (one) => !("any" in one) || one.any.length > 0,
  );
  return possible.length === 1 ? necessities(possible[0]!) : [];
}

/** Health that is not 0 is above it. */
const isWithinLimits = (formula: Formula): boolean =>
  !("gap" in formula) || bounds(formula.gap, ({ limits }) => limits)[0] <= 0;

const atMost = (a: Term, b: Term): Formula => split(["-", a, b], MAX_SPLITS);

function below(a: Term, b: Term): Formula {
  return atMost(["+", a, isWhole(a) && isWhole(b) ? 1 : DECIMAL_STEP], b);
}

function cases(test: Term, yes: Formula, no: Formula): Formula {
  return {
    any: [
      { all: [formulaOf(test), yes] },
      { all: [formulaOf(test, false), no] },
    ],
  };
}

/** Takes `min`, `max` and `?` out of a gap, which leaves it a plain sum in each case. */
function split(gap: Term, times: number): Formula {
  const piece = times > 0 ? findPiece(gap, true, (term) => term) : undefined;
  if (!piece) return { gap };
  const { term, rising, put } = piece;
  const side = (part: Term): Formula => split(put(part), times - 1);
  if (term[0] === "?") return cases(term[1], side(term[2]), side(term[3]));
  const sides = [side(term[1]), side(term[2])];
  return (term[0] === "max") === rising ? { all: sides } : { any: sides };
}

interface Piece {
  term: readonly ["min" | "max", Term, Term] | readonly ["?", Term, Term, Term];
  /** Whether the gap grows with it. */
  rising: boolean;
  /** The gap with something else in its place. */
  put(part: Term): Term;
}

function findPiece(
  term: Term,
  rising: boolean,
  put: Piece["put"],
): Piece | undefined {
  if (typeof term === "number") return undefined;
  switch (term[0]) {
    case "min":
    case "max":
    case "?":
      return { term: term as Piece["term"], rising, put };
    case "rounded":
      return findPiece(term[1], rising, (part) =>
        put(["rounded", part, term[2]]),
      );
    case "+":
    case "-": {
      const [operator, a, b] = term;
      return (
        findPiece(a, rising, (part) => put([operator, part, b])) ??
        findPiece(b, rising === (operator === "+"), (part) =>
          put([operator, a, part]),
        )
      );
    }
    case "*":
    case "/": {
      const [operator, a, b] = term;
      if (typeof b === "number")
        return findPiece(a, rising === b > 0, (part) =>
          put([operator, part, b]),
        );
      if (typeof a === "number" && operator === "*")
        return findPiece(["*", b, a], rising, put);
    }
  }
  return undefined;
}
