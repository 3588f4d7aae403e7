import { rest, type Activities, type Activity } from "./activities.ts";
import type { Draft } from "./draft.ts";
import {
  call,
  capitalize,
  gate,
  option,
  RETURN,
  run,
  type Text,
} from "./markdown.ts";

const TURN = call("Choose", "turn.md#choose");
const NIGHT = call("Night", "night.md#night");
const FINALE = "[The last day](finale.md)";

function writeTasks(
  draft: Draft,
  tasks: Activity[],
  hasTaskLink: boolean,
): void {
  const ids = [...tasks.map(({ id }) => id), "rest"];
  const links = ids.map(
    (id) => `${gate(`task == "${id}"`)}[${capitalize(id)}](#${id})`,
  );
  draft.write(
    "tasks.md",
    !hasTaskLink && ["# Do", links, RETURN],
    tasks.map(({ id, needs, body }) => [
      `# ${capitalize(id)}`,
      needs && `${gate(`not (${needs})`)}[Rest](#rest)`,
      body,
      RETURN,
    ]),
    ["# Rest", rest(draft), RETURN],
  );
}

function plannedWeek(draft: Draft, { lessons, errands }: Activities): Text {
  const tasks = [...lessons, ...errands];
  const hasTaskLink = draft.features.maybe("task-link", 0.6);
  const plansInHalves = draft.dice.chance(0.35);
  draft.declare("plan", "{ type: list, of: text }");
  draft.declare("task", '""');
  writeTasks(draft, tasks, hasTaskLink);

  const book = (id: string): Text => {
    const addDay = `add "${id}" to plan`;
    if (!plansInHalves) return run(addDay);
    // The first half of the week is three days, and the second is two.
    return [run(addDay, addDay), run("if plan.size == 2", addDay)];
  };
  const planning = [
    run("reset plan"),
    run("while plan.size < 5"),
    "The diary has {5 - plan.size} days to fill.",
    tasks.map(({ id, label }) => option(label, book(id))),
    option("Rest", book("rest")),
    run("end"),
  ];
  const weekdays = [
    run("for task in plan"),
    call("Do it", hasTaskLink ? "tasks.md#{task}" : "tasks.md#do"),
    NIGHT,
    run("end"),
  ];
  const weekend = [TURN, NIGHT, TURN, NIGHT];
  return [planning, weekdays, weekend];
}

/** One pass of the loop: a day, or a week in a game that plans them. */
function round(draft: Draft, activities: Activities): Text {
  const { frame, times } = draft.design;
  switch (frame) {
    case "week-plan":
      return plannedWeek(draft, activities);
    case "clock":
      return [run("hour = 8"), run("while hour < 20"), TURN, run("end"), NIGHT];
    case "times-of-day":
      return [times.map((time) => [run(`time = "${time}"`), TURN]), NIGHT];
    case "card-hand": {
      const deal = [0, 1, 2].map((card) => `add deck[${card}] to hand`);
      return [run("shuffle deck", "reset hand", ...deal), TURN, NIGHT];
    }
    default:
      return [TURN, NIGHT];
  }
}

function originMenu(draft: Draft): Text {
  const { design, dice, estimates } = draft;
  const headStart = design.hasLevels ? 1 : estimates.statGain * 3;
  return dice
    .some(design.stats, 3)
    .map((stat) =>
      option(
        `You were always good at ${stat}`,
        run(`${draft.stat(stat)} += ${headStart}`),
      ),
    );
}

export function writeMainLoop(draft: Draft, activities: Activities): void {
  const { days, hasWhileLoop } = draft.design;
  const body = round(draft, activities);
  const hasDaysLeft = `day <= ${days}`;
  draft.write(
    "start.md",
    "# Arrival",
    `The ferry leaves you at Saltmere, and comes back in ${days} days.`,
    draft.features.maybe("origin-choice", 0.35) && originMenu(draft),
    "# Days",
    hasWhileLoop
      ? [run(`while ${hasDaysLeft}`), body, run("end")]
      : [body, `${gate(hasDaysLeft)}[Next day](#days)`],
    FINALE,
  );
}
