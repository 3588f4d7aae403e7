// The pool of everyday events, and side stories in several parts.
import type { Draft } from "./draft.ts";
import { isTired, tire } from "./fatigue.ts";
import { all, option, run, when, type Text } from "./markdown.ts";

const OPENINGS = [
  "A cart overturns in the square.",
  "A letter comes with no name on it.",
  "Rain keeps everyone indoors.",
  "A pedlar stops at the gate.",
  "An old teacher asks a favour.",
];

function effect(draft: Draft, sign: 1 | -1): Text {
  const { design, dice } = draft;
  return dice.pick<Text>(
    [
      draft.add(
        draft.stat(dice.pick(design.stats)),
        sign * dice.int(1, design.gain),
      ),
      design.hasMoney && draft.add("money", (sign * design.wage) / 2),
      design.cast.length > 0 &&
        draft.add(
          draft.love(dice.pick(design.cast)),
          sign * dice.int(1, design.loveGain),
        ),
      tire(draft, -sign * dice.pick([5, 10])),
      design.growth === "mood" && draft.add("mood", sign * 0.1),
    ].filter(Boolean),
  );
}

function condition(draft: Draft): string {
  const { design, dice } = draft;
  const { unit, rounds } = design;
  const from = dice.int(2, Math.floor(rounds * 0.75));
  return dice.pick(
    [
      `${unit} >= ${from}`,
      `${unit} >= ${from} and ${unit} <= ${from + Math.ceil(rounds / 4)}`,
      `${draft.stat(dice.pick(design.stats))} ${dice.pick([">=", ">=", "<"])} ${draft.statMark(dice.int(2, 6) / 10, 2)}`,
      all(
        design.hasMoney && `money ${dice.pick([">=", "<"])} ${design.wage * 3}`,
      ),
      all(design.fatigue !== "none" && isTired(draft, 50)),
      all(
        design.cast.length > 0 &&
          `${draft.love(dice.pick(design.cast))} >= ${draft.loveMark(0.3)}`,
      ),
    ].filter(Boolean),
  );
}

export function skillCheck(draft: Draft, stat: string, mark: number): string {
  const { dice, design } = draft;
  if (dice.chance(0.5)) return `${stat} >= ${mark}`;
  const die = mark < 30 ? 6 : 20;
  if (!design.style.hasFunctions)
    return `${stat} + roll("d${die}") >= ${mark + die / 2}`;
  draft.functions["beats(skill, luck, target)"] = "skill + luck >= target";
  return `beats(${stat}, roll("d${die}"), ${mark + die / 2})`;
}

function everyday(draft: Draft, number: number): Text {
  const { design, dice } = draft;
  const stat = draft.stat(dice.pick(design.stats));
  const weight = dice.chance(0.1)
    ? `${stat} >= ${draft.statMark(0.3)} ? 4 : 1`
    : dice.int(2, 5);
  return [
    `# Event ${number}`,
    run(
      [
        "event daily",
        dice.chance(0.65) && `if ${condition(draft)}`,
        dice.chance(0.5) && "once",
        dice.chance(0.6) && `weight ${weight}`,
      ]
        .filter(Boolean)
        .join(" "),
    ),
    dice.pick(OPENINGS),
    dice.pick<() => Text>([
      () => effect(draft, dice.chance(0.65) ? 1 : -1),
      () => [
        option("Take part", effect(draft, 1), effect(draft, -1)),
        option("Keep out of it", dice.chance(0.5) && effect(draft, 1)),
      ],
      () =>
        when(
          skillCheck(draft, stat, draft.statMark(0.4, 2)),
          ["You handle it well.", effect(draft, 1)],
          ["It goes badly.", effect(draft, -1)],
        ),
      () => false,
    ])(),
  ];
}

function sideStory(draft: Draft, name: string): Text {
  const { design, dice } = draft;
  const stat = draft.stat(dice.pick(design.stats));
  const parts = dice.int(2, 3);
  draft.feats.push(draft.has(`${name}${parts}`));
  return Array.from({ length: parts }, (_, done) => {
    const opens = done > 0 ? draft.has(`${name}${done}`) : condition(draft);
    const onward = draft.set(`${name}${done + 1}`);
    if (done + 1 < parts)
      return [
        `# The ${name} ${done + 1}`,
        run(`event daily if ${opens} once weight 4`),
        `There is talk of the ${name}.`,
        option("Look into it", onward),
        option("Let it be"),
      ];
    const isDeadly = design.hasEarlyEndings && name === "plot";
    return [
      `# The ${name} at last`,
      run(
        `event daily if ${opens} and ${design.unit} >= ${Math.floor(design.rounds * 0.6)} once weight 4`,
      ),
      "The trail ends here.",
      when(
        skillCheck(draft, stat, draft.statMark(0.4, 2)),
        onward,
        isDeadly ? draft.end("poisoned") : effect(draft, -1),
      ),
    ];
  });
}

export function events(draft: Draft): Text {
  const { design, dice } = draft;
  return [
    "# A quiet evening",
    run(`event daily weight ${dice.pick([1, 5, 10, 20])}`),
    "Nothing much happens.",
    Array.from({ length: design.events }, (_, at) => everyday(draft, at + 1)),
    dice
      .some(["plot", "ruin", "heir"], dice.int(0, 3))
      .map((name) => sideStory(draft, name)),
  ];
}
