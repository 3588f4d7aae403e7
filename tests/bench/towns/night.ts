import { fixedDays } from "./calendar.ts";
import type { Draft } from "./draft.ts";
import { roundNumber } from "./estimates.ts";
import { gate, print, RETURN, run, when, type Text } from "./markdown.ts";
import { SEASONS } from "./words.ts";

function statDecay({ design }: Draft): string {
  if (!design.hasStatMap) {
    return run(...design.stats.map((stat) => `${stat} -= 1`));
  }
  return run(
    "for s in stats",
    design.hasDecimals ? "stats[s] *= 0.99" : "stats[s] -= 1",
  );
}

function loveDecay(draft: Draft): string {
  const { cast, hasLoveMap } = draft.design;
  if (hasLoveMap) return run("for w in love", "love[w] -= 1");
  return run(...cast.map((who) => `${draft.love(who)} -= 1`));
}

function interest({ design, estimates }: Draft): Text {
  const limit = roundNumber(estimates.debt * 1.6);
  return [
    run(`debt += debt / ${design.days > 120 ? 50 : 15}`),
    run(`if debt > ${limit}`, 'ending ruined "The bailiffs call"'),
  ];
}

function sunday(draft: Draft, hasSundayPool: boolean): Text {
  const { design } = draft;
  const upkeep = print([
    design.hasStatDecay && statDecay(draft),
    design.hasLoveDecay && loveDecay(draft),
    design.peril === "debt" && interest(draft),
    hasSundayPool && run("draw sunday into found"),
  ]);
  return upkeep !== "" && when(`${draft.weekday} == 6`, upkeep);
}

function nightlyPeril({ design, dice }: Draft): Text {
  if (design.peril === "health") {
    return run("if health <= 0", 'ending collapsed "Sent home to recover"');
  }
  if (design.peril !== "hunger") return false;
  return [
    run(`hunger += ${dice.int(4, 7)}`),
    run("if hunger >= 100", 'ending starved "An empty larder"'),
  ];
}

function energyFromSleep({ design }: Draft): number {
  if (design.frame === "clock") return 20;
  return design.frame === "times-of-day" ? 10 : 3;
}

function currentSeason({ design }: Draft): string {
  const length = Math.ceil(design.days / 4);
  const earlier = SEASONS.slice(0, -1).map(
    (season, index) => `day <= ${length * (index + 1)} ? "${season}"`,
  );
  return [...earlier, `"${SEASONS.at(-1)}"`].join(" : ");
}

export function writeNight(draft: Draft, hasSundayPool: boolean): void {
  const { design, dice } = draft;
  const appointments = fixedDays(draft);
  const isEventful =
    dice.chance(0.5) && `random(1, 100) <= ${dice.pick([25, 35, 50])}`;
  draft.declare("found", "false");
  // Each peril has one ending, which comes at night.
  if (design.peril) draft.endingCount += 1;
  draft.write(
    "night.md",
    "# Night",
    gate(isEventful) + run("draw daily into found"),
    appointments,
    sunday(draft, hasSundayPool),
    nightlyPeril(draft),
    design.hasEnergy && run(`energy += ${energyFromSleep(draft)}`),
    run("day += 1", design.weekdayForm === "variable" && "dow = (dow + 1) % 7"),
    design.hasSeasons && run(`season = ${currentSeason(draft)}`),
    RETURN,
  );
}
