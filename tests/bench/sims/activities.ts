// What the player can do with a turn.
import type { Draft } from "./draft.ts";
import { isTired, tire } from "./fatigue.ts";
import { all, call, option, run, when, type Text } from "./markdown.ts";
import { date } from "./romance.ts";
import { shop } from "./shop.ts";

interface Activity {
  name: string;
  needs?: string;
  body: Text;
}

function gainOf(draft: Draft, stat: string): string | number {
  const { growth, gain, style } = draft.design;
  if (growth === "fixed") return gain + draft.dice.pick([-1, 0, 0, 0, 0, 1]);
  if (growth === "random")
    return `random(${Math.floor(gain / 2)}, ${Math.ceil(gain * 1.5)})`;
  if (growth === "dice") return `roll("d${gain * 2}")`;
  if (growth === "mood") return `round(${gain} * mood)`;
  const slowed = (value: string): string =>
    `${value} < ${draft.statMark(0.5)} ? ${gain} : ${Math.ceil(gain / 2)}`;
  if (!style.hasFunctions) return `(${slowed(stat)})`;
  draft.functions["progress(level)"] = slowed("level");
  return `progress(${stat})`;
}

function repeated({ design, vars }: Draft, body: Text): Text {
  if (design.repeats === 1) return body;
  vars.sessions = 0;
  return [
    run("sessions = 0"),
    run(`while sessions < ${design.repeats}`),
    run("sessions += 1"),
    body,
    run("end"),
  ];
}

function lesson(draft: Draft, name: string): Activity {
  const { design, dice } = draft;
  const other = draft.stat(
    dice.pick(design.stats.filter((stat) => stat !== name)),
  );
  const fee = design.hasFees ? (design.wage * dice.pick([3, 4, 5])) / 10 : 0;
  return {
    name: `study-${name}`,
    needs: all(
      fee > 0 && `money >= ${fee * design.repeats}`,
      design.fatigue === "energy" && "energy >= 10",
    ),
    body: [
      repeated(draft, [
        `You work at your ${name}.`,
        draft.add(draft.stat(name), gainOf(draft, draft.stat(name))),
        design.hasSideEffects &&
          dice.chance(0.6) &&
          draft.add(other, dice.pick([1, 1, -1])),
        fee > 0 && draft.add("money", -fee),
      ]),
      tire(draft, dice.pick([8, 10, 10, 12])),
    ],
  };
}

function job(draft: Draft, place: string, rank: number): Activity {
  const { design, dice } = draft;
  const [skill, other] = dice
    .some(design.stats, 2)
    .map((name) => draft.stat(name)) as [string, string];
  const pay = design.wage + (rank * design.wage) / 2;
  const mark = draft.statMark(0.2 * (rank + 1), 2);
  const paid = ["You are paid.", draft.add("money", pay)];
  return {
    name: `work-at-the-${place}`,
    needs: rank > 0 ? `${skill} >= ${draft.statMark(0.2 * rank, 2)}` : "",
    body: [
      repeated(draft, [
        dice.chance(0.3)
          ? when(`${skill} + random(1, ${mark * 2}) > ${mark}`, paid, [
              "A bad shift, at half pay.",
              draft.add("money", Math.floor(pay / 2)),
            ])
          : paid,
        design.hasSideEffects && [
          draft.add(skill, 1),
          dice.chance(0.5) && draft.add(other, -1),
        ],
      ]),
      tire(draft, dice.pick([10, 12, 15])),
    ],
  };
}

/** The menus `#weekday` and `#weekend`, each a section to call. */
export function activities(draft: Draft): Text {
  const { design, dice } = draft;
  const { activities: style } = design.style;
  const places = design.hasMoney
    ? dice.some(["inn", "farm", "docks", "library"], dice.int(1, 4))
    : [];
  const jobs = places.map((place, rank) => job(draft, place, rank));
  const work = [...design.stats.map((name) => lesson(draft, name)), ...jobs];
  const leisure: Activity[] = design.cast.map((who) => ({
    name: `meet-${who}`,
    needs: all(
      design.fatigue !== "none" &&
        dice.chance(0.3) &&
        `not (${isTired(draft, 80)})`,
    ),
    body: date(draft, who),
  }));
  if (design.items.length > 0)
    leisure.push({ name: "go-shopping", body: shop(draft) });
  const rest: Activity = {
    name: "rest",
    body: [
      "You take it slowly.",
      tire(draft, -dice.pick([30, 30, 40, 50])),
      design.growth === "mood" && run("mood += 0.1"),
    ],
  };
  const everything = [...work, ...leisure, rest];
  if (style === "by value")
    draft.vars.plan = {
      default: "rest",
      values: everything.map(({ name }) => name),
    };

  const guard = dice.pick(["if", "needs"]);
  const menu = (title: string, list: Activity[]): Text => [
    `# ${title}`,
    "What will you do?",
    list.map(({ name, needs, body }) =>
      option(
        `${needs ? `${run(`${guard} ${needs}`)} ` : ""}${name.replaceAll("-", " ")}`,
        {
          inline: body,
          called: call(`#${name}`),
          "by value": run(`plan = "${name}"`),
        }[style],
      ),
    ),
    style === "by value" && call("#{plan}"),
    run("return"),
  ];
  return [
    design.hasWeekends
      ? [
          menu("Weekday", [...work, rest]),
          menu("Weekend", [...leisure, ...jobs.slice(0, 1), rest]),
        ]
      : menu("Weekday", everything),
    style !== "inline" &&
      everything.map(({ name, body }) => [`# ${name}`, body, run("return")]),
  ];
}
