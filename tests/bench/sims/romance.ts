import type { Draft } from "./draft.ts";
import { tire } from "./fatigue.ts";
import { all, option, run, when, type Text } from "./markdown.ts";

/** Each character admires one stat, and resents the next character. */
export const admiredBy = (draft: Draft, who: string): string =>
  draft.stat(
    draft.design.stats[
      draft.design.cast.indexOf(who) % draft.design.stats.length
    ]!,
  );
export const rivalOf = ({ design: { cast } }: Draft, who: string): string =>
  cast[(cast.indexOf(who) + 1) % cast.length]!;

export function date(draft: Draft, who: string): Text {
  const { design, dice } = draft;
  const { loveGain } = design;
  const love = draft.love(who);
  const rival = draft.love(rivalOf(draft, who));
  const warm = (amount: number | string): string => draft.add(love, amount);
  return [
    `${who}: There you are.`,
    dice.pick<Text>([
      warm(
        design.growth === "fixed"
          ? loveGain
          : `random(${loveGain - 1}, ${loveGain + 1})`,
      ),
      when(
        `${admiredBy(draft, who)} >= ${draft.statMark(0.3, 2)}`,
        warm(loveGain + 1),
        warm(Math.ceil(loveGain / 2)),
      ),
      [
        option("Listen", warm(loveGain)),
        option("Tease", warm(`random(-1, ${loveGain * 2})`)),
        option("Boast", warm(-1)),
      ],
    ]),
    design.hasGifts &&
      when("gifts > 0", [
        "You have a parcel with you.",
        option("Give it", run("gifts -= 1"), warm(loveGain * 2)),
        option("Keep it"),
      ]),
    design.jealousy === "rival" &&
      when(`${rival} >= ${draft.loveMark(0.3)}`, [
        "Someone saw you together.",
        draft.add(rival, -Math.ceil(loveGain / 2)),
      ]),
    design.jealousy === "neglect" && run(`${who}_last_seen = ${design.unit}`),
    tire(draft, design.hasWeekends ? -10 : 5),
  ];
}

export function neglect(draft: Draft): Text {
  const { jealousy, cast, unit, loveGain } = draft.design;
  return (
    jealousy === "neglect" &&
    cast.map((who) =>
      when(
        `${draft.love(who)} >= ${draft.loveMark(0.3)} and ${unit} - ${who}_last_seen > ${unit === "day" ? 14 : 4}`,
        [
          `${who}: You never come by any more.`,
          cast.map((other) =>
            draft.add(draft.love(other), other === who ? -2 * loveGain : -1),
          ),
          run(`${who}_last_seen = ${unit}`),
        ],
      ),
    )
  );
}

/** Holds when a character's story has got as far as this step. */
export function reached(draft: Draft, who: string, step: number): string {
  if (draft.design.style.chains === "flags")
    return draft.has(`${who}_scene${step}`);
  draft.vars[`${who}_route`] = 0;
  return `${who}_route >= ${step}`;
}

export function route(draft: Draft, who: string): Text {
  const { design, dice } = draft;
  const { chainLength, loveGain, unit, rounds } = design;
  const pace = dice.pick(["priority 1", "priority 1", "weight 5"]);
  return Array.from({ length: chainLength }, (_, done) => {
    const step = done + 1;
    const share = step / (chainLength + 1);
    const condition = all(
      done > 0 && reached(draft, who, done),
      `${draft.love(who)} >= ${draft.loveMark(share * 0.6)}`,
      dice.chance(0.25) &&
        `${admiredBy(draft, who)} >= ${draft.statMark(share * 0.6, 2)}`,
      dice.chance(0.3) && `${unit} >= ${Math.ceil(rounds * share * 0.8)}`,
    );
    const onward = [
      design.style.chains === "flags"
        ? draft.set(`${who}_scene${step}`)
        : run(`${who}_route = ${step}`),
      draft.add(draft.love(who), loveGain),
    ];
    return [
      `# ${who} ${step}`,
      run(`event daily if ${condition} once ${pace}`),
      `${who}: Can I tell you something?`,
      dice.chance(0.6)
        ? dice.some(
            [
              option("Stay", onward),
              option("Make an excuse", draft.add(draft.love(who), -loveGain)),
            ],
            2,
          )
        : onward,
    ];
  });
}
