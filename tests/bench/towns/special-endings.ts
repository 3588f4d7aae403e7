import { effort, type Slip } from "./difficulty.ts";
import type { Draft } from "./draft.ts";
import { roundNumber } from "./estimates.ts";
import { addChain } from "./events.ts";
import { all, type Text } from "./markdown.ts";

function circus(draft: Draft, slip: Slip): Text {
  const { design, dice } = draft;
  const hasSlipped = slip === "window";
  if (!hasSlipped && !dice.chance(0.25)) return false;
  const opens = Math.round(design.days * (hasSlipped ? 0.6 : 0.5));
  const closes = Math.round(
    design.days * (hasSlipped ? dice.pick([0.5, 0.6]) : 0.8),
  );
  const flag = addChain(draft, "circus", 2, (step) =>
    step === 1 ? `day >= ${opens}` : `day < ${closes}`,
  );
  return draft.endIf(draft.has(flag), "circus");
}

function polymath(draft: Draft, slip: Slip): Text {
  const { design, dice } = draft;
  const hasSlipped = slip === "budget";
  if (!hasSlipped && !dice.chance(0.35)) return false;
  const stats = dice.some(design.stats, dice.int(3, 6));
  const conditions = stats.map((stat) => {
    const fraction = hasSlipped ? 0.5 : dice.real(0.7, 0.9) / stats.length;
    return `${draft.stat(stat)} >= ${draft.statMark(fraction)}`;
  });
  return draft.endIf(all(...conditions), "polymath");
}

function champion(draft: Draft, slip: Slip): Text {
  const { contests, daysPerContest } = draft.estimates;
  const trophies =
    slip === "limit"
      ? Math.ceil((draft.design.days + 1) / daysPerContest)
      : Math.max(1, Math.round(contests * draft.dice.real(0.6, 1)));
  return draft.endIf(`trophies >= ${trophies}`, "champion");
}

function legend(draft: Draft, slip: Slip): Text {
  const { statCap } = draft.estimates;
  if (slip !== "limit" || statCap === Infinity) return false;
  const stat = draft.stat(draft.design.stats[0]!);
  return draft.endIf(`${stat} > ${statCap}`, "legend");
}

function featEndings(draft: Draft): Text {
  const { design, dice } = draft;
  return dice.some(draft.feats, 3).map((flag) => {
    const skill = draft.reaches(dice.pick(design.stats), dice.real(0.2, 0.45));
    return draft.endIf(all(draft.has(flag), skill), flag.replace(/\d/, ""));
  });
}

function reputationEndings(draft: Draft): Text {
  const { design, dice } = draft;
  const { reputationStep, turns } = draft.estimates;
  const mark = Math.min(90, roundNumber(turns * reputationStep * 0.45));
  const skill =
    dice.chance(0.5) && draft.reaches(dice.pick(design.stats), 0.25);
  return [
    draft.endIf(all(`repute >= ${mark}`, skill), "mayor"),
    draft.endIf(`repute <= -${mark}`, "outlaw"),
  ];
}

function tycoon(draft: Draft): Text {
  const fortune = roundNumber(draft.estimates.mostCoins * effort(draft.dice));
  const isSolvent = draft.design.peril === "debt" && "debt == 0";
  return draft.endIf(all(`coins >= ${fortune}`, isSolvent), "tycoon");
}

function clubPresident(draft: Draft): Text {
  const club = draft.dice.pick(draft.design.clubs);
  const skill = draft.reaches(club, draft.dice.real(0.7, 0.95));
  return draft.endIf(all(`club == "${club}"`, skill), "club-president");
}

/** The endings that are neither a romance nor a career. */
export function specialEndings(draft: Draft, slip: Slip): Text {
  const { design, dice } = draft;
  return [
    circus(draft, slip),
    polymath(draft, slip),
    design.hasContest ? champion(draft, slip) : legend(draft, slip),
    featEndings(draft),
    design.hasReputation && reputationEndings(draft),
    design.hasMoney && dice.chance(0.6) && tycoon(draft),
    design.clubs.length > 0 && clubPresident(draft),
  ];
}
