import type { Draft } from "./draft.ts";
import { all, option, run, type Text } from "./markdown.ts";
import { SEASONS, SIGHTS } from "./words.ts";

const STORIES = ["lighthouse", "heir", "comet", "wreck"];

export function smallEffect(draft: Draft): string {
  const { design, dice } = draft;
  const { fee, statGain } = draft.estimates;
  const effect = dice.pickPresent([
    draft.grow(dice.pick(design.stats), dice.int(1, statGain + 1)),
    draft.grow(dice.pick(design.stats), statGain),
    `${draft.love(dice.pick(design.cast))} += ${dice.int(1, 3)}`,
    design.hasMoney && `coins += ${fee * 3}`,
    design.hasMoney && `coins -= min(max(coins, 0), ${fee * 3})`,
    design.hasEnergy && "energy -= 10",
    design.hasReputation &&
      `repute ${dice.pick(["+=", "-="])} ${dice.int(2, 5)}`,
    design.peril === "health" && "health -= 8",
    design.hasDecimals && `focus *= ${dice.pick(["1.1", "0.9"])}`,
  ]);
  return run(effect);
}

/** A condition for an event. */
function occasion(draft: Draft): string {
  const { design, dice } = draft;
  return dice.pickPresent([
    `day > ${dice.int(2, Math.floor(design.days * 0.7))}`,
    draft.reaches(dice.pick(design.stats), dice.real(0.1, 0.3)),
    draft.loves(dice.pick(design.cast), 0.25),
    `${draft.weekday} == ${dice.int(0, 6)}`,
    design.hasSeasons && `season == "${dice.pick(SEASONS)}"`,
    design.hasReputation && dice.pick(["repute >= 20", "repute <= -20"]),
    design.clubs.length > 0 && `club == "${dice.pick(design.clubs)}"`,
  ]);
}

function incidentOutcome(draft: Draft): Text {
  if (!draft.dice.chance(0.45)) return smallEffect(draft);
  return [
    option("Get involved", `${smallEffect(draft)} ${smallEffect(draft)}`),
    option("Keep walking", draft.dice.chance(0.5) && smallEffect(draft)),
  ];
}

function incident(draft: Draft, number: number, pool: string): Text {
  const { dice } = draft;
  const clauses = [
    `event ${pool}`,
    dice.chance(0.6) && `if ${occasion(draft)}`,
    dice.chance(0.5) && "once",
    dice.chance(0.4) && `weight ${dice.int(2, 4)}`,
  ];
  return [
    `# Incident ${number}`,
    run(clauses.filter(Boolean).join(" ")),
    `${dice.pick(SIGHTS)}.`,
    incidentOutcome(draft),
  ];
}

/** Adds events that each need the one before to have been followed up. Returns the flag that the last one sets. */
export function addChain(
  draft: Draft,
  name: string,
  length: number,
  conditionOf: (step: number) => string,
): string {
  for (let step = 1; step <= length; step++) {
    const condition = all(
      step > 1 && draft.has(`${name}${step - 1}`),
      conditionOf(step),
    );
    const urgency = draft.dice.chance(0.6) ? "priority 1" : "weight 4";
    draft.events.push(
      `# The ${name} ${step}`,
      run(`event daily if ${condition} once ${urgency}`),
      `There is news of the ${name}.`,
      option("Follow it up", draft.set(`${name}${step}`)),
      option("Let it lie", smallEffect(draft)),
    );
  }
  return `${name}${length}`;
}

export function addEvents(draft: Draft, hasSundayPool: boolean): void {
  const { dice, events } = draft;
  const { days } = draft.design;
  const incidents = dice.int(5, days >= 100 ? 40 : 16);
  events.push(
    "# Nothing much",
    run(`event daily weight ${dice.int(3, 10)}`),
    "The evening is quiet.",
  );
  for (let index = 0; index < incidents; index++) {
    const pool = hasSundayPool && index % 3 === 0 ? "sunday" : "daily";
    events.push(incident(draft, index + 1, pool));
  }
  for (const name of dice.some(STORIES, dice.int(1, days >= 60 ? 4 : 2))) {
    const flag = addChain(draft, name, dice.int(1, 4), () => occasion(draft));
    draft.feats.push(flag);
  }
}
