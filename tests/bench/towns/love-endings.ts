import { effort, type Slip } from "./difficulty.ts";
import type { Draft } from "./draft.ts";
import { all, capitalize, gate, option, run, type Text } from "./markdown.ts";
import type { People } from "./people.ts";

/** A person's endings. `isChosen` is the condition that singles the person out, where one is needed. */
type EndingsWith = (who: string, isChosen: string | false) => Text;

function oneEndingEach(draft: Draft, people: People): EndingsWith {
  const { design, dice } = draft;
  return (who, isChosen) => {
    const fraction = effort(dice);
    const isClose = design.hasRanks
      ? `${draft.personal("rank", who)} >= ${people.topRank}`
      : draft.loves(who, fraction);
    const isAdmired =
      dice.chance(0.5) && draft.reaches(people.admiredStat[who]!, 0.22);
    return draft.endIf(all(isChosen, isClose, isAdmired), `${who}-love`);
  };
}

function twoEndingsEach(draft: Draft, people: People, slip: Slip): EndingsWith {
  const { design, dice } = draft;
  return (who, isChosen) => {
    const rank = draft.personal("rank", who);
    const fraction = dice.real(0.4, 0.55);
    const isClose = design.hasRanks
      ? `${rank} >= ${people.topRank - 1}`
      : draft.loves(who, fraction);
    const isDevoted = all(
      design.hasRanks
        ? `${rank} == ${people.topRank}`
        : draft.loves(who, dice.real(0.7, 0.95)),
      draft.reaches(people.admiredStat[who]!, dice.real(0.2, 0.35)),
      dice.chance(0.3) && draft.has(dice.pick(draft.feats)),
    );
    const good = draft.endIf(all(isChosen, isClose), `${who}-love`);
    const best = draft.endIf(all(isChosen, isDevoted), `${who}-true`);
    const hasSlipped = slip === "order" && who === design.cast[1];
    return hasSlipped ? [good, best] : [best, good];
  };
}

function confession(draft: Draft, endingsWith: EndingsWith): Text {
  return [
    "There is time to speak to one person.",
    draft.design.cast.map((who) =>
      option(
        `${gate(draft.loves(who, 0.15))}Tell ${capitalize(who)}`,
        endingsWith(who, false),
        "[Turned down](#turned-down)",
      ),
    ),
    option("Say nothing"),
  ];
}

function findDearest(draft: Draft): Text {
  draft.declare("dearest", '""');
  draft.declare("most", 0);
  if (draft.design.hasLoveMap) {
    return [
      run("for w in love"),
      run("if love[w] > most", "most = love[w]", "dearest = w"),
      run("end"),
    ];
  }
  return draft.design.cast.map((who) => {
    const love = draft.love(who);
    return run(`if ${love} > most`, `most = ${love}`, `dearest = "${who}"`);
  });
}

export function loveEndings(draft: Draft, people: People, slip: Slip): Text {
  const { design, dice } = draft;
  const { cast } = design;
  const hasTrueEndings =
    design.genre === "dating" && cast.length <= 6 && dice.chance(0.6);
  const endingsWith = hasTrueEndings
    ? twoEndingsEach(draft, people, slip)
    : oneEndingEach(draft, people);

  if (design.hasConfession) return confession(draft, endingsWith);
  if (design.hasBestLoved) {
    return [
      findDearest(draft),
      cast.map((who) => endingsWith(who, `dearest == "${who}"`)),
    ];
  }
  return cast.map((who) =>
    endingsWith(who, design.hasRouteLock && `route == "${who}"`),
  );
}
