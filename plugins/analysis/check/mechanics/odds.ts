// A guard without its plain draws, such as `random(1, 100) <= 30`, which no answer can sway.
import { memoise } from "../../../../src/story/maps.ts";
import { formulaOf, mapAtoms, type Formula } from "../proof/formula.ts";
import { isUncertain, quantitiesIn, type Term } from "../proof/terms.ts";

const withDraws = (outcome: Formula): ((guard: Term) => Formula) => {
  const convert = memoise((guard: Exclude<Term, number>) =>
    mapAtoms(formulaOf(guard), (atom) =>
      isUncertain(atom.gap) && quantitiesIn(atom.gap).length === 0
        ? outcome
        : atom,
    ),
  );
  return (guard) =>
    typeof guard === "number" ? formulaOf(guard) : convert(guard);
};

/** What must hold for the way to be open with luck. */
export const hopefully = withDraws({ all: [] });
/** What must hold for it to be open without. */
export const surely = withDraws({ any: [] });
