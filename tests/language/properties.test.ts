import * as fc from "fast-check";
import { format } from "prettier";
import { expect, test } from "vitest";
import { Player } from "../../plugins/analysis/headless/player.ts";
import { stopsPlay } from "../../plugins/compiler/project/project.ts";
import { compile, play, transcriptOf } from "../support/story.ts";
import { NOISE, pieces, RUNS, SEED } from "./noise.ts";

test.each(["start.md", "start.mdx"])(
  "nothing in %s crashes the compiler, and every place exists",
  async (name) => {
    const property = fc.property(pieces(NOISE, 60), (source) => {
      for (const { file, line, column } of compile({ [name]: source })
        .diagnostics) {
        expect(file).toBe(`content/${name}`);
        expect(line).toBeLessThanOrEqual(source.split("\n").length);
        expect(Math.min(line, column)).toBeGreaterThan(0);
      }
    });
    await fc.assert(property, { seed: SEED, numRuns: 3 * RUNS });
  },
);

test("prose with no markup is shown whole", async () => {
  const line = fc
    .string({ unit: "grapheme", minLength: 1 })
    .map((text) => `x${text.replace(/[*_`{[\\<]/g, "")}`.trimEnd().normalize());
  const property = fc.property(fc.array(line, { maxLength: 5 }), (lines) => {
    expect(play(lines)).toEqual([...lines, "= end"]);
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS });
});

test("among any marks, a word is shown or a mistake is named", async () => {
  const marks = pieces([..." *_[]()<>!=|\\:.\"'~&1$%^@;,?/+-}"], 6);
  const property = fc.property(
    fc.array(fc.tuple(marks, marks), { maxLength: 5 }),
    (around) => {
      const project = compile(
        around.map(([before, after], at) => `${before}word${at}${after}`),
      );
      if (project.diagnostics.length > 0) return;
      const shown = transcriptOf(project).join("\n");
      around.forEach((_, at) => expect(shown).toContain(`word${at}`));
    },
  );
  await fc.assert(property, { seed: SEED, numRuns: 3 * RUNS });
});

const LINES = [
  "Plain text.",
  "Mio: *So* __very__ 10:30 {coins * 2}",
  "レン「**「はい」**と」",
  "a * b _ c <3 [x] & <sigh>",
  "One\\\ntwo",
  "1984. A year",
  "7. Seven",
  "1) One",
  "Yay ^_^ and ^_^, sh*t and d*mn",
  "(*^_^*) -_- and f*** it",
  "*_* \\(^o^)/ ¯\\_(ツ)_/¯",
  "%%note%%",
  "~~~",
  "===",
  "---",
  "***",
  "[Mio]: hello",
  "> Page",
  "> ---",
  "<!-- note -->",
  "`n += 1`",
  '{roll("2d6")} {n}',
  "`once` Once.",
  "`if n > 0` Yes `else` no `end`",
  "# Head",
  "\\- dash",
  "    indented",
  "`cycle`\n\n- A\n- B\n",
  "`random`\n\n* A\n* B\n",
  "",
  "",
  "",
];

const { block: story } = fc.letrec<{ block: string; list: string }>((tie) => ({
  block: fc
    .array(
      fc.oneof(
        { maxDepth: 2 },
        { weight: 5, arbitrary: fc.constantFrom(...LINES) },
        tie("list"),
      ),
      { maxLength: 5 },
    )
    .map((lines) => lines.join("\n")),
  list: fc
    .tuple(
      fc.constantFrom("- ", "* ", "-   "),
      fc.array(tie("block"), { minLength: 1, maxLength: 2 }),
    )
    .map(([bullet, bodies]) => {
      const indent = (body: string) =>
        `\n${body}`.replaceAll("\n", `\n${" ".repeat(bullet.length)}`);
      return `${bodies.map((body, at) => `${bullet}Pick ${at}${indent(body)}\n`).join("")}`;
    }),
}));

/** Each state on a route that `picks` decides. */
function run(source: string, seed: number, picks: number[]) {
  const player = new Player(compile({ "start.md": source }), { seed });
  const states: Player["state"][] = [];
  player.subscribe(({ state }) => states.push(state));
  for (let turn = 0; ; turn++) {
    const { rest } = player.walk();
    if (rest.type !== "choice") return states;
    player.choose(
      `#${(picks[turn % picks.length]! % rest.options.length) + 1}`,
    );
  }
}

const picks = fc.array(fc.nat(5), { minLength: 1 });

test("the same seed and answers give the same states, which are plain JSON", async () => {
  const property = fc.property(
    story,
    fc.nat(),
    picks,
    (source, seed, route) => {
      fc.pre(!compile({ "start.md": source }).diagnostics.some(stopsPlay));
      const states = run(source, seed, route);
      expect(
        JSON.parse(JSON.stringify(run(source, seed, route))),
      ).toStrictEqual(states);
    },
  );
  await fc.assert(property, { seed: SEED, numRuns: RUNS });
});

test("Prettier never changes what a story does without a diagnostic", async () => {
  const isQuiet = (source: string) =>
    !compile({ "start.md": source }).diagnostics.some(
      (it) => stopsPlay(it) || it.code === "formatter-hazard",
    );
  const seen = (source: string, route: number[]) =>
    run(source, 1, route).map(({ messages, rest }) =>
      JSON.stringify([messages, rest.type === "choice" && rest.options]),
    );
  let compared = 0;
  const property = fc.asyncProperty(story, picks, async (source, route) => {
    fc.pre(isQuiet(source));
    const formatted = await format(source, { parser: "markdown" });
    if (!isQuiet(formatted)) return;
    compared++;
    expect(seen(formatted, route)).toEqual(seen(source, route));
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS });
  expect(compared).toBeGreaterThan(0.8 * RUNS);
});

test("nothing in a command or in braces crashes or hangs the compiler", async () => {
  const words = [
    ..." ()[]{}\"'.,?:=<+-*!…1",
    "not",
    "and",
    "or",
    "key",
    "bag",
    " in ",
    " to ",
    "roll",
    "size",
  ];
  const verbs = fc.constantFrom(
    "if",
    "while",
    "for",
    "n =",
    "add",
    "call",
    "return",
    "show",
    "event",
    "draw",
  );
  const property = fc.property(verbs, pieces(words, 6), (verb, rest) => {
    for (const { line } of compile([`\`${verb} ${rest}\` {${rest}}`])
      .diagnostics)
      expect(line).toBe(1);
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS });
});
