// The main loop.
import type { Draft } from "./draft.ts";
import { roundNumber } from "./estimates.ts";
import { fixedDays } from "./exams.ts";
import { illness } from "./fatigue.ts";
import { call, option, run, when, type Text } from "./markdown.ts";
import { neglect } from "./romance.ts";

function turns({ design: { slots, style }, vars }: Draft): Text {
  const turn = call("activities.md#weekday");
  if (slots === 1 || style.slots === "listed")
    return Array<string>(slots).fill(turn);
  if (style.slots === "for") {
    vars.periods = {
      type: "list",
      default: ["first", "second", "third"].slice(0, slots),
    };
    return [
      run("for period in periods"),
      "The {period} period.",
      turn,
      run("end"),
    ];
  }
  vars.actions = 0;
  return [
    run(`actions = ${slots}`),
    run("while actions > 0"),
    turn,
    run("actions -= 1"),
    run("end"),
  ];
}

function schedule(draft: Draft): Text {
  const { hasWeekends, unit } = draft.design;
  if (!hasWeekends) return turns(draft);
  const weekend = call("activities.md#weekend");
  if (unit === "week") return [turns(draft), weekend];
  return when(
    draft.formula("is_weekend", "day % 7 == 6 or day % 7 == 0"),
    weekend,
    turns(draft),
  );
}

function upkeep(draft: Draft): Text {
  const { design, estimates } = draft;
  const rent = roundNumber((estimates.money * 0.15 * 7) / design.days);
  const weekly = [
    design.hasDecay &&
      design.stats.map((name) =>
        when(`${draft.stat(name)} > 0`, draft.add(draft.stat(name), -1)),
      ),
    design.growth === "mood" && run("mood -= 0.05"),
    design.hasRent && [
      "The rent is due.",
      draft.add("money", -rent),
      design.hasEarlyEndings &&
        when(`money < ${-2 * rent}`, draft.end("evicted")),
    ],
  ];
  return [
    weekly.some(Boolean) &&
      (design.unit === "week" ? weekly : when("day % 7 == 0", weekly)),
    neglect(draft),
    illness(draft),
    design.style.clamp === "nightly" &&
      [...draft.ranges].map(([name, [min, max]]) => [
        run(`if ${name} > ${max}`, `${name} = ${max}`),
        run(`if ${name} < ${min}`, `${name} = ${min}`),
      ]),
  ];
}

export function calendar(draft: Draft): Text {
  const { design, dice } = draft;
  const { unit, rounds } = design;
  const fixed = fixedDays(draft);
  const round = [
    `It is ${unit} {${unit}} of ${rounds}.`,
    fixed.map(
      (day, at) =>
        `${run(`if ${unit} == ${day.round}`)} ${call(`#occasion-${at + 1}`)}`,
    ),
    schedule(draft),
    run(
      dice.chance(0.4) && `if random(1, 100) <= ${dice.pick([30, 50, 70])}`,
      "draw daily",
    ),
    upkeep(draft),
    run(`${unit} += 1`),
  ];
  return [
    "# Arrival",
    "You arrive with one trunk.",
    dice.chance(0.4) &&
      dice
        .some(design.stats, 3)
        .map((name) =>
          option(
            `You have a gift for ${name}`,
            draft.add(draft.stat(name), design.gain * 3),
          ),
        ),
    "# Morning",
    design.style.loop === "while"
      ? [run(`while ${unit} <= ${rounds}`), round, run("end")]
      : [round, `${run(`if ${unit} <= ${rounds}`)} [Next](#morning)`],
    "[The last day](endings.md)",
    fixed.map(({ body }, at) => [`# Occasion ${at + 1}`, body, run("return")]),
  ];
}
