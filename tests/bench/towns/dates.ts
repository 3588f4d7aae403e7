import { notesMeetings } from "./design.ts";
import { ANYONE, type Draft } from "./draft.ts";
import {
  all,
  capitalize,
  frontMatter,
  gate,
  option,
  RETURN,
  run,
  when,
  type Text,
} from "./markdown.ts";
import type { People } from "./people.ts";
import { mapOf } from "./variables.ts";

const nameOf = (who: string): string =>
  who === ANYONE ? "{capitalize(who)}" : capitalize(who);

function admiration(draft: Draft, people: People, who: string): Text {
  if (who === ANYONE && !draft.design.hasStatMap) return false;
  const skill =
    who === ANYONE
      ? `${draft.statMap}[admires[who]]`
      : draft.stat(people.admiredStat[who]!);
  return run(
    `if ${skill} >= ${draft.statMark(0.2)}`,
    `${draft.love(who)} += 1`,
  );
}

function dialogue(draft: Draft, who: string): Text {
  const options = [
    option("Ask about home", run(`${draft.love(who)} += 1`)),
    option("Show off", run(`${draft.love(who)} += random(-1, 2)`)),
    option("Watch the gulls", "They watch you back."),
  ];
  return draft.dice.some(options, options.length);
}

function giftMenu(draft: Draft, people: People, who: string): Text {
  const delight = draft.estimates.loveGain + 2;
  const worth = (gift: string): string | number => {
    if (who === ANYONE) return `likes[who] == "${gift}" ? ${delight} : 1`;
    if (people.likedGift[who] === gift) return delight;
    return draft.dice.pick([1, 1, -1]);
  };
  const options = people.wares.map((gift) =>
    option(
      `${gate(`bag.has("${gift}")`)}Give the ${gift}`,
      run(`remove "${gift}" from bag`, `${draft.love(who)} += ${worth(gift)}`),
    ),
  );
  return when("bag.size > 0", [options, option("Give nothing")]);
}

function jealousy(draft: Draft, who: string): Text {
  if (who === ANYONE) {
    return [
      run("for rival in love"),
      run(
        `if rival != who and love[rival] >= ${draft.loveMark(0.4)}`,
        "love[rival] -= 1",
      ),
      run("end"),
    ];
  }
  const { cast } = draft.design;
  const rival = cast[(cast.indexOf(who) + 1) % cast.length]!;
  return run(`${draft.love(rival)} -= 1`);
}

function sharedRankScene(draft: Draft, { topRank }: People): Text {
  const lovePerRank = draft.loveMark(0.8 / topRank);
  return when(
    `rank[who] < ${topRank} and love[who] >= (rank[who] + 1) * ${lovePerRank}`,
    [
      run("rank[who] += 1"),
      `${nameOf(ANYONE)} tells you something nobody else knows.`,
    ],
  );
}

function rankScenes(draft: Draft, people: People, who: string): Text {
  if (who === ANYONE) return sharedRankScene(draft, people);
  const { topRank, admiredStat } = people;
  const rank = draft.personal("rank", who);
  const scenes: Text[] = [];
  for (let next = 1; next <= topRank; next++) {
    const condition = all(
      `${rank} == ${next - 1}`,
      draft.loves(who, (0.8 * next) / topRank),
      next === topRank && draft.reaches(admiredStat[who]!, 0.2),
    );
    scenes.push(
      run(`${next === 1 ? "if" : "else if"} ${condition}`),
      `${nameOf(who)}: I have never told anyone this.`,
      run(`${rank} = ${next}`),
    );
  }
  return [scenes, run("end")];
}

function dateScene(draft: Draft, people: People, who: string): Text {
  const { design } = draft;
  const { fee, loveGain } = draft.estimates;
  return [
    "# Date",
    `You and ${nameOf(who)} walk along the sea wall.`,
    run(
      `${draft.love(who)} += ${people.hasDialogue ? loveGain - 1 : loveGain}`,
      notesMeetings(design) && `${draft.personal("seen", who)} = day`,
      design.hasMoney &&
        !design.hasGifts &&
        `coins -= min(max(coins, 0), ${fee})`,
    ),
    admiration(draft, people, who),
    people.hasDialogue && dialogue(draft, who),
    design.hasGifts && giftMenu(draft, people, who),
    design.hasJealousy && jealousy(draft, who),
    design.hasRanks && rankScenes(draft, people, who),
    RETURN,
  ];
}

/** Writes a file for each person, or one that takes the person as a parameter. */
export function writeDates(draft: Draft, people: People): void {
  const { cast, hasGifts, hasSharedDate, hasStatMap } = draft.design;
  if (!hasSharedDate) {
    for (const who of cast)
      draft.write(`${who}.md`, dateScene(draft, people, who));
    return;
  }
  if (hasGifts)
    draft.declare(
      "likes",
      mapOf(cast, (who) => people.likedGift[who]!),
    );
  if (hasStatMap)
    draft.declare(
      "admires",
      mapOf(cast, (who) => people.admiredStat[who]!),
    );
  const parameter = draft.dice.chance(0.5) ? '""' : "{ one: characters }";
  draft.write(
    "date.md",
    frontMatter(`who: ${parameter}`),
    dateScene(draft, people, ANYONE),
  );
}
