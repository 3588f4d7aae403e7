import type { Draft } from "./draft.ts";
import { TOP_LEVEL } from "./estimates.ts";
import { all, call, frontMatter, RETURN, run, type Text } from "./markdown.ts";
import { SEASONS, type Subject } from "./words.ts";

export interface Activity {
  id: string;
  label: string;
  place: string;
  hours: number;
  /** The option is hidden unless this holds. */
  condition: string | false;
  /** The option is shown, but cannot be chosen, unless this holds. */
  needs: string | false;
  body: Text;
}

export interface Activities {
  /** One for each stat. */
  lessons: Activity[];
  /** Work, meals and the like. */
  errands: Activity[];
}

/** What a lesson or a shift asks of the player's strength, and takes from it. */
interface Strain {
  needs: string | false;
  cost: string;
}

function strainOf({ design, dice }: Draft): Strain {
  const energy = dice.pick([10, 12, 15]);
  return {
    needs: design.hasEnergy && `energy >= ${energy}`,
    cost: run(
      design.hasEnergy && `energy -= ${energy}`,
      design.peril === "health" && `health -= ${dice.int(2, 4)}`,
    ),
  };
}

function levelUp({ estimates }: Draft): Text {
  const cost = `level[stat] * ${estimates.pointsPerLevel}`;
  return [
    run("xp[stat] += amount"),
    run(`while level[stat] < ${TOP_LEVEL} and xp[stat] >= ${cost}`),
    `${run(`xp[stat] -= ${cost}`, "level[stat] += 1")} Your {stat} is now level {level[stat]}.`,
    run("end"),
  ];
}

function writeSharedTraining(draft: Draft, strain: Strain): void {
  const { design, dice } = draft;
  const parameter = dice.chance(0.5)
    ? '""'
    : `{ values: [${design.stats.join(", ")}] }`;
  const gain = design.hasDecimals ? "amount * focus" : "amount";
  draft.write(
    "train.md",
    frontMatter(`stat: ${parameter}, amount: 0`),
    "# Train",
    design.clubs.length > 0 && run('if "{stat}" == "{club}"', "amount += 1"),
    design.hasEquipment && run("if kit.has(stat)", "amount += 1"),
    design.hasLevels ? levelUp(draft) : run(`stats[stat] += ${gain}`),
    design.hasDecimals && run("focus -= 0.05"),
    strain.cost,
    RETURN,
  );
}

function lessonGain({ design, dice, estimates }: Draft, hours: number): string {
  const usual =
    design.frame === "clock"
      ? Math.round((estimates.statGain * hours) / 3)
      : estimates.statGain + dice.pick([-1, 0, 0, 1]);
  const base = Math.max(1, usual);
  const gain = design.hasRandomGains
    ? `random(${base - 1}, ${base + 1})`
    : `${base}`;
  if (design.hasSeasons && dice.chance(0.4)) {
    return `(${gain} + (season == "${dice.pick(SEASONS)}" ? 2 : 0))`;
  }
  return gain;
}

function openingTimes({ design, dice, weekday }: Draft): string | false {
  if (design.times.length > 0 && dice.chance(0.35)) {
    return `time != "${dice.pick(design.times)}"`;
  }
  return design.hasTown && dice.chance(0.2) && `${weekday} != 6`;
}

function training(
  draft: Draft,
  stat: string,
  gain: string,
  strain: Strain,
): Text {
  const { clubs, hasDecimals, hasSharedTraining } = draft.design;
  if (hasSharedTraining) {
    return call(
      "Train",
      "train.md#train",
      `stat = "${stat}", amount = ${gain}`,
    );
  }
  const bonus = draft.grow(stat, 1);
  return [
    run(
      draft.grow(stat, hasDecimals ? `${gain} * focus` : gain),
      hasDecimals && "focus -= 0.05",
    ),
    strain.cost,
    clubs.includes(stat) && run(`if club == "${stat}"`, bonus),
    draft.handbooks.includes(stat) && run(`if kit.has("${stat}")`, bonus),
  ];
}

function sideEffect(draft: Draft, stat: string): string | false {
  const { design, dice } = draft;
  if (dice.chance(0.3)) return draft.grow(stat, 1);
  return !design.hasLevels && dice.chance(0.25) && `${draft.stat(stat)} -= 1`;
}

function lessonIn(
  draft: Draft,
  { stat, lesson }: Subject,
  place: string,
  strain: Strain,
): Activity {
  const { design, dice } = draft;
  const { fee } = draft.estimates;
  const hours = dice.int(2, 4);
  const gain = lessonGain(draft, hours);
  const otherStat = dice.pick(design.stats.filter((other) => other !== stat));
  const hasFee = design.hasMoney && dice.chance(0.5);
  return {
    id: stat,
    label: lesson,
    place,
    hours,
    condition: openingTimes(draft),
    needs: all(strain.needs, hasFee && `coins >= ${fee}`),
    body: [
      training(draft, stat, gain, strain),
      run(hasFee && `coins -= ${fee}`, sideEffect(draft, otherStat)),
      `You come away with a little more ${stat}.`,
    ],
  };
}

function pay(draft: Draft): string {
  const { design, dice } = draft;
  const { wage } = draft.estimates;
  if (!dice.chance(0.4)) return `${wage}`;
  const skill = draft.stat(design.stats[0]!);
  if (design.hasDecimals) return `${wage} + floor(${skill} / 10)`;
  return design.hasLevels ? `${wage} + ${skill}` : `${wage} + ${skill} / 10`;
}

function errandsOf(draft: Draft, strain: Strain): Activity[] {
  const { design, dice } = draft;
  const { fee, reputationStep, wage } = draft.estimates;
  const errands: Activity[] = [];
  const add = (errand: Omit<Activity, "condition" | "place">): void => {
    errands.push({
      ...errand,
      condition: false,
      place: dice.pick(design.places),
    });
  };

  if (design.hasMoney) {
    add({
      id: "work",
      label: "Take a shift",
      hours: 4,
      needs: strain.needs,
      body: [
        run(`coins += ${pay(draft)}`),
        strain.cost,
        "The pay is counted twice.",
      ],
    });
  }
  if (design.hasReputation) {
    add({
      id: "volunteer",
      label: "Help at the soup kitchen",
      hours: 3,
      needs: false,
      body: `${run(`repute += ${reputationStep}`)} People notice.`,
    });
    const reward = design.hasMoney && `coins += ${wage * 1.5}`;
    add({
      id: "smuggle",
      label: "Carry a parcel and ask nothing",
      hours: 3,
      needs: false,
      body: `${run(`repute -= ${reputationStep}`, reward)} It clinks.`,
    });
  }
  if (design.peril === "hunger") {
    add({
      id: "eat",
      label: "Have a proper meal",
      hours: 1,
      needs: `coins >= ${fee * 2}`,
      body: `${run(`coins -= ${fee * 2}`, "hunger -= 60")} Stew, and seconds.`,
    });
  }
  return errands;
}

export function rest({ design }: Draft): Text {
  return [
    run(
      design.hasEnergy && "energy += 45",
      design.peril === "health" && "health += 25",
      design.hasDecimals && "focus += 0.3",
    ),
    "You put your feet up.",
  ];
}

/** Also writes `train.md`, in a game whose lessons share it. */
export function writeActivities(draft: Draft): Activities {
  const { hasSharedTraining, places, subjects } = draft.design;
  const strain = strainOf(draft);
  if (hasSharedTraining) writeSharedTraining(draft, strain);
  const lessons = subjects.map((subject, index) =>
    lessonIn(draft, subject, places[index % places.length]!, strain),
  );
  return { lessons, errands: errandsOf(draft, strain) };
}
