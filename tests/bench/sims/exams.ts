// Exams and festivals, on fixed days.
import type { Draft } from "./draft.ts";
import { skillCheck } from "./events.ts";
import { option, run, when, type Text } from "./markdown.ts";

export interface FixedDay {
  round: number;
  body: Text;
}

function exam(draft: Draft, subjects: string[], elapsed: number): Text {
  const { design, dice, vars } = draft;
  vars.passed = 0;
  const mark =
    draft.statMark(elapsed * dice.pick([0.3, 0.4, 0.5]), 2) * subjects.length;
  return [
    "The papers are handed out.",
    when(
      skillCheck(draft, subjects.join(" + "), mark),
      ["You pass.", run("passed += 1")],
      [
        "You fail.",
        design.hasEarlyEndings &&
          elapsed > 0.6 &&
          when("passed == 0", draft.end("expelled")),
      ],
    ),
  ];
}

function festival(draft: Draft, number: number, elapsed: number): Text {
  const { design, dice } = draft;
  draft.feats.push(draft.has(`prize${number}`));
  const prize = [
    draft.set(`prize${number}`),
    design.hasMoney && draft.add("money", design.wage * 5),
  ];
  return [
    "Lanterns go up for the festival.",
    dice
      .some(design.stats, 3)
      .map((name) =>
        option(
          `Enter the ${name} contest`,
          when(
            skillCheck(
              draft,
              draft.stat(name),
              draft.statMark(elapsed * 0.7, 2),
            ),
            prize,
            "Another name is called.",
          ),
        ),
      ),
    design.cast.map((who) =>
      option(
        `${run(`if ${draft.love(who)} >= ${draft.loveMark(elapsed * 0.4)}`)} Go with ${who}`,
        draft.add(draft.love(who), design.loveGain * 3),
      ),
    ),
  ];
}

export function fixedDays(draft: Draft): FixedDay[] {
  const { design, dice } = draft;
  const subjects = dice
    .some(design.stats, dice.int(1, 2))
    .map((name) => draft.stat(name));
  const areExams = Array.from({ length: design.exams }, () => dice.chance(0.5));
  const exams = areExams.filter(Boolean).length;
  if (exams > 0) draft.feats.push(`passed >= ${exams}`);
  return areExams.map((isExam, at) => {
    const elapsed = (at + 1) / (design.exams + 0.5);
    return {
      round: Math.round(design.rounds * elapsed),
      body: isExam
        ? exam(draft, subjects, elapsed)
        : festival(draft, at + 1, elapsed),
    };
  });
}
