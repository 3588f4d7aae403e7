// Stress counts up and energy counts down. The rest of the generator speaks of tiredness, from 0 to 100.
import type { Draft } from "./draft.ts";
import { run, when, type Text } from "./markdown.ts";

export function tire(draft: Draft, amount: number): Text {
  const { fatigue } = draft.design;
  return (
    fatigue !== "none" &&
    draft.add(fatigue, fatigue === "stress" ? amount : -amount)
  );
}

export const isTired = ({ design }: Draft, level: number): string =>
  design.fatigue === "stress"
    ? `stress >= ${level}`
    : `energy <= ${100 - level}`;

export function illness(draft: Draft): Text {
  const { design, dice } = draft;
  if (design.fatigue === "none") return false;
  const isFatal = design.hasEarlyEndings;
  if (isFatal) draft.vars.illnesses = 0;
  const risk = dice.chance(0.5)
    ? isTired(draft, dice.pick([80, 90, 100]))
    : `${isTired(draft, 70)} and random(1, 100) <= 30`;
  return when(risk, [
    "You wake with a fever.",
    tire(draft, -50),
    dice
      .some(design.stats, 2)
      .map((name) => draft.add(draft.stat(name), -design.gain)),
    design.hasMoney && draft.add("money", -design.wage),
    dice.chance(0.4) && run(`${design.unit} += 1`),
    isFatal && [
      run("illnesses += 1"),
      when(`illnesses >= ${dice.pick([3, 3, 5])}`, draft.end("sent-home")),
    ],
  ]);
}
