// Writes a design as a game, in one of the several ways that a writer might.
import type { Action, Design, Gain, Stat } from "./design.ts";

export type Guards = [id: string, guard: string][];

const code = (text: string) => `\`${text}\``;
const indent = (lines: string[]) => lines.map((line) => line && `  ${line}`);
const atLeast = ([stat, value]: [Stat, number]) => `${stat.code} >= ${value}`;
const add = (name: string, amount: number) =>
  amount === 0
    ? []
    : [code(`${name} ${amount > 0 ? "+" : "-"}= ${Math.abs(amount)}`)];

function gainLines({ stat, low, high, given }: Gain) {
  const lines =
    low === high
      ? add(stat.code, low)
      : [code(`${stat.code} += random(${low}, ${high})`)];
  return lines.map((line) =>
    given ? `${code(`if ${atLeast(given)}`)} ${line}` : line,
  );
}

function effects({ gains, cost, stress }: Action) {
  return [
    ...gains.flatMap(gainLines),
    ...add("money", -cost),
    ...add("stress", stress),
  ];
}

export function gameFiles(design: Design, endings: Guards) {
  const { days, slots, skills, people, events, gift, strain, loop } = design;
  const weekday = design.weekdayVariable ? "weekday" : "day % 7";

  const option = (action: Action) => {
    const { text, cost, stress, weekdays, needs } = action;
    const needed = [
      ...(cost > 0 ? [`money >= ${cost}`] : []),
      ...(needs ? [atLeast(needs)] : []),
      ...(strain === "bars" && stress > 0 ? ["stress < 80"] : []),
    ];
    const guards = [
      ...(weekdays
        ? [`if ${weekdays.map((day) => `${weekday} == ${day}`).join(" or ")}`]
        : []),
      ...(needed.length > 0 ? [`needs ${needed.join(" and ")}`] : []),
    ];
    return [
      `- ${[...guards.map(code), text].join(" ")}`,
      ...indent([`You ${text.toLowerCase()}.`, ...effects(action)]),
    ];
  };
  const group = (title: string, actions: Action[]) =>
    design.nested && actions.length > 0
      ? [
          `- ${title}`,
          ...indent(["Which?", ...actions.flatMap(option), "- Dawdle"]),
        ]
      : actions.flatMap(option);
  const matching = (pattern: RegExp) =>
    design.actions.filter(({ text }) => pattern.test(text));

  const turn = [
    "# Menu",
    "Day {day}. What now?",
    ...group("Lessons", matching(/^(Study|Master)/)),
    ...group("Friends", matching(/^(Meet|Date)/)),
    ...matching(/work$|^Rest/i).flatMap(option),
    ...(design.diary
      ? ["- Read the diary", "  You have {money} coins.", "  [back](#menu)"]
      : []),
    ...(gift ? ["- [Shop](#shop)"] : []),
    "",
    ...(strain === "ill"
      ? [
          code("if stress >= 80"),
          "You fall ill.",
          code("stress -= 30"),
          ...skills.slice(0, 3).flatMap(({ code }) => add(code, -4)),
          code("end"),
        ]
      : []),
    ...(strain === "ends"
      ? [`${code("if stress >= 100")} ${code("ending burnout")}`]
      : []),
    "",
  ];
  const shop = gift
    ? [
        "# Shop",
        "A present for whom?",
        ...people.flatMap(({ name }) => [
          `- ${code(`needs money >= ${gift.cost}`)} Present for ${name}`,
          `  ${code(`who = "${name}"`)}`,
        ]),
        "- [Leave the shop](#menu)",
        "",
        `${code(`money -= ${gift.cost}`)} ${code(`love[who] += ${gift.gain}`)} Thank you!`,
        "[again](#shop)",
        "",
      ]
    : [];
  const drawIf = {
    daily: [],
    sometimes: [code("if random(1, 4) == 1")],
    weekly: [code(`if ${weekday} == 3`)],
  }[design.drawn];
  const night = [
    [...drawIf, code("draw town")].join(" "),
    code(`if ${weekday} == 0`),
    "The week is over.",
    ...add("money", design.allowance),
    ...design.fading.flatMap(({ code }) => add(code, -1)),
    code("end"),
    code("day += 1"),
    ...(design.weekdayVariable ? [code("weekday = (weekday + 1) % 7")] : []),
  ];
  const callTurn = `${code("call")} [Turn](#menu)`;
  const finish = "[The end](endings.md)";
  const start = {
    jump: [
      ...turn,
      ...(slots > 1
        ? [
            code("slot += 1"),
            `${code(`if slot < ${slots}`)} [Later](#menu)`,
            code("slot = 0"),
          ]
        : []),
      ...night,
      `${code(`if day <= ${days}`)} [Tomorrow](#menu)`,
      finish,
    ],
    while: [
      code(`while day <= ${days}`),
      code("slot = 0"),
      code(`while slot < ${slots}`),
      callTurn,
      code("slot += 1"),
      code("end"),
      ...night,
      code("end"),
      finish,
      ...turn,
      code("return"),
    ],
    call: [
      "# Calendar",
      `${code("call")} [Day](#day)`,
      `${code(`if day == ${days + 1}`)} ${finish}`,
      "[Tomorrow](#calendar)",
      "# Day",
      ...Array<string>(slots).fill(callTurn),
      ...night,
      code("return"),
      ...turn,
      code("return"),
    ],
  }[loop];

  const declare = ({ name, start, min, max, decimal }: Stat) =>
    `  ${name}: ${JSON.stringify({ default: start, min, max, type: decimal ? "decimal" : undefined })}`;
  return {
    "game.yaml": [
      "vars:",
      "  day: 1",
      "  slot: 0",
      "  weekday: 1",
      `  money: ${design.money}`,
      "  stress: { default: 0, min: 0, max: 100 }",
      ...skills.map(declare),
      ...events.map(({ name }) => `  ${name}: false`),
      ...(people.length > 0
        ? [
            `  love: { type: map, default: { ${people.map(({ name }) => `${name}: 0`).join(", ")} } }`,
            `  who: { values: [${people.map(({ name }) => name).join(", ")}] }`,
          ]
        : []),
      "functions:",
      `  rank(points, bar): 'points >= bar ? "high" : "low"'`,
    ],
    "start.md": [...start, "", ...shop],
    "events.md": events.flatMap(
      ({ name, once, from, needs, weight, priority, outcomes }) => {
        const tests = [
          ...(from ? [`day >= ${from}`] : []),
          ...(needs ? [atLeast(needs)] : []),
        ];
        const [first, second] = outcomes.map(effects) as [string[], string[]?];
        first.push(code(`${name} = true`));
        return [
          `# ${name}`,
          code(
            [
              "event town",
              tests.length > 0 && `if ${tests.join(" and ")}`,
              once && "once",
              priority && `priority ${priority}`,
              `weight ${weight}`,
            ]
              .filter(Boolean)
              .join(" "),
          ),
          "Something happens.",
          ...(second
            ? [
                `- ${outcomes[0]!.text}`,
                ...indent(first),
                `- ${outcomes[1]!.text}`,
                ...indent(second),
              ]
            : first),
          "",
        ];
      },
    ),
    "endings.md": [
      "The year is over.",
      ...endings.map(
        ([id, guard]) => `${code(`if ${guard}`)} ${code(`ending ${id}`)}`,
      ),
      code("ending plain"),
    ],
  };
}
