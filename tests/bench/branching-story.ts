// A long story of the kind that is hard to check: flags that stay live, counters, hubs and calls.
export interface Shape {
  words: number;
  flags?: number;
  seed?: number;
  /** How many words go in one file. */
  chapter?: number;
}

const COUNTERS = ["trust", "nerve", "debt", "fame", "coins", "health"];
const ASIDES = 20;
const SYLLABLES = "ka lo mi ne su ta ri on el ba du ve".split(" ");

/** The files of a game, by their path under content/. */
export function branchingStory({
  words,
  flags = 200,
  seed = 1,
  chapter = 5000,
}: Shape) {
  let noise = seed;
  const below = (bound: number) =>
    (noise = (noise * 48_271) % 2_147_483_647) % bound;
  const pick = <T>(items: T[]) => items[below(items.length)]!;
  let written = 0;
  let made = 0;

  const phrase = (length: number) => {
    written += length;
    const word = () => pick(SYLLABLES) + pick(SYLLABLES);
    return Array.from({ length }, word).join(" ");
  };
  const prose = (lines: number) =>
    Array.from(
      { length: lines },
      () => `${pick(["", "Mio: ", "Ren: "])}${phrase(6 + below(14))}.`,
    );
  const flag = () => `f${below(flags)}`;
  const test = (): string => {
    const kind = below(20);
    if (kind < 9) return `${pick(["", "!"])}${flag()}`;
    if (kind < 13) return `${flag()} && ${pick(["", "!"])}${flag()}`;
    if (kind < 14) return `${flag()} && ${flag()} && !${flag()} && ${flag()}`;
    if (kind < 18)
      return `${pick(COUNTERS)} ${pick([">=", "<", ">="])} ${1 + below(20)}`;
    if (kind < 19) return `${flag()} && ${pick(COUNTERS)} == ${below(12)}`;
    return `roll("2d6") >= ${7 + below(6)}`;
  };
  const effect = () =>
    below(3) > 0
      ? `\`${flag()} = ${below(4) > 0}\``
      : `\`${pick(COUNTERS)} ${pick(["+=", "+=", "-="])} ${1 + below(3)}\``;
  const option = (mark: string, body: string[]) => [
    `- ${mark}${phrase(4)}`,
    ...body.map((line) => `  ${line}`),
  ];

  const choice = () => [
    ...prose(1),
    ...option("", [effect(), ...prose(2)]),
    ...option("", [effect(), effect(), ...prose(2)]),
    ...(below(2)
      ? option(`\`${pick(["if", "needs"])} ${test()}\` `, [
          effect(),
          ...prose(3),
        ])
      : []),
    "",
  ];
  const hub = () => {
    const name = `hub-${++made}`;
    const topic = (mark: string) =>
      option(mark, [effect(), ...prose(3), `[back](#${name})`]);
    return [
      `## ${name}`,
      ...prose(1),
      ...topic("`once` "),
      ...topic("`once` "),
      ...topic(`\`once\` \`if ${test()}\` `),
      ...option(below(2) ? "" : `\`if visits("#${name}") > 2\` `, prose(1)),
      "",
    ];
  };
  const branch = () => [
    `\`if ${test()}\``,
    ...prose(3),
    "`else`",
    ...prose(2),
    "`end`",
  ];
  const beat = () => {
    const kind = below(20);
    if (kind < 6) return prose(6);
    if (kind < 11) return choice();
    if (kind < 15) return branch();
    if (kind < 17) return [`\`if ${test()}\` ${prose(1)[0]}`];
    if (kind < 18) return hub();
    if (kind < 19) return [`\`call\` [aside](asides/${below(ASIDES)}.md)`];
    return [`## part-${++made}`, ...prose(2)];
  };

  const files: Record<string, string[]> = {
    "game.yaml": [
      "id: branching",
      "characters: { mio: Mio, ren: Ren }",
      "vars:",
      ...COUNTERS.map(
        (name, index) =>
          `  ${name}: ${index < 3 ? 0 : "{ default: 5, min: 0, max: 30 }"}`,
      ),
      ...Array.from({ length: flags }, (_, index) => `  f${index}: false`),
    ],
  };
  for (let index = 0; index < ASIDES; index++)
    files[`asides/${index}.md`] = [
      ...prose(2),
      ...branch(),
      ...choice(),
      "`return`",
    ];
  for (let number = 0; written < words; number++) {
    const lines = [`# Chapter ${number}`];
    for (const end = written + chapter; written < end;) lines.push(...beat());
    if (number % 20 === 19)
      lines.push(
        `\`if ${flag()} && ${flag()} && ${test()}\` \`ending early-${number}\``,
      );
    if (written < words) lines.push(`[next](chapter-${number + 1}.md)`);
    else lines.push(`\`if ${test()}\` \`ending good\``, "`ending plain`");
    files[number === 0 ? "start.md" : `chapter-${number}.md`] = lines;
  }
  return files;
}
