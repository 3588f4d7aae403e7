// Random programs of the new forms, each written both as a story and as JavaScript that says what it should show.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { functions as decimal } from "../../src/story/types/decimal.ts";
import {
  compile,
  readLines,
  resume,
  saveOf,
  shown,
  start,
} from "../saves/support.ts";
import { story } from "./support.ts";

/** `rate` is in hundredths, so the model needs no fractions. */
interface Model {
  n: number;
  rate: number;
  deck: string[];
  love: Map<string, number>;
  items: string[];
  shown: string[];
}
type Piece = { lines: string[]; run(model: Model): void };

const piece = (code: string, run: Piece["run"]): Piece => ({
  lines: [code],
  run,
});
const word = fc.constantFrom("ace", "mio", "x y");
const small = fc.integer({ min: 0, max: 3 });

const simple = (depth: number) =>
  fc.oneof(
    word.map((it) =>
      piece(
        `\`if deck.size < 4\` \`add "${it}" to deck\``,
        (m) => m.deck.length < 4 && m.deck.push(it),
      ),
    ),
    word.map((it) =>
      piece(
        `\`remove "${it}" from deck\``,
        (m) => m.deck.includes(it) && m.deck.splice(m.deck.indexOf(it), 1),
      ),
    ),
    fc
      .tuple(small, word)
      .map(([at, it]) =>
        piece(
          `\`if deck.size > ${at}\` \`deck[${at}] = "${it}"\``,
          (m) => m.deck.length > at && (m.deck[at] = it),
        ),
      ),
    word.map((it) =>
      piece(`\`remove "${it}" from love\``, (m) => m.love.delete(it)),
    ),
    small.map((by) =>
      piece(`\`love[${depth ? `c${depth - 1}` : '"ace"'}] += ${by}\``, (m) => {
        const key = m.items.at(-1) ?? "ace";
        m.love.set(key, (m.love.get(key) ?? 0) + by);
      }),
    ),
    fc
      .integer({ min: -300, max: 300 })
      .map((by) =>
        piece(`\`rate += ${(by / 100).toFixed(2)}\``, (m) => (m.rate += by)),
      ),
    fc.constant(
      piece("`n = floor(rate * 100) % 7`", (m) => (m.n = (m.rate % 7) + 0)),
    ),
    small.map((by) =>
      piece(`\`call by = ${by} into n\` [Go](aside.md#{place})`, (m) => {
        m.shown.push(`Aside ${by}.`);
        m.n += by;
      }),
    ),
    fc.constant(
      piece(
        "`draw town`",
        (m) => m.n > 0 && m.shown.push(m.n > 2 ? "Fire." : "Dog."),
      ),
    ),
    fc.constant(
      piece("@ {n} {rate} {deck.size} {love} {tier(n)}", (m) => {
        const love = [...m.love]
          .map(([key, count]) => `${key}: ${count}`)
          .join(", ");
        const parts = [
          m.n,
          m.rate / 100,
          m.deck.length,
          love,
          m.n > 5 ? "close" : "cold",
        ];
        m.shown.push(`@ ${parts.filter((it) => it !== "").join(" ")}`);
      }),
    ),
  );

function body(depth: number): fc.Arbitrary<Piece> {
  const loop = () =>
    fc
      .tuple(fc.constantFrom("deck", "love"), body(depth + 1))
      .map(([over, inner]): Piece => ({
        lines: [
          `\`for c${depth} in ${over}\``,
          `Lap @ {c${depth}}.`,
          ...inner.lines,
          "`end`",
        ],
        run(m) {
          for (const item of over === "deck"
            ? [...m.deck]
            : [...m.love.keys()]) {
            m.shown.push(`Lap @ ${item}.`);
            m.items.push(item);
            inner.run(m);
            m.items.pop();
          }
        },
      }));
  const one =
    depth < 2 ? fc.oneof(simple(depth), simple(depth), loop()) : simple(depth);
  return fc.array(one, { minLength: 2, maxLength: 6 }).map((pieces) => ({
    lines: pieces.flatMap(({ lines }) => lines),
    run: (m) => pieces.forEach(({ run }) => run(m)),
  }));
}

/** Each `@` gets a number, so that no two lines are alike. */
const gameOf = (lines: string[]) =>
  compile(
    story(
      [
        "Start.",
        ...lines.map((line, at) => line.replace("@", `@${at}`)),
        "`ending x`",
      ].map((line) => line.replace(/^(?=@)/, "Now ")),
      {
        "aside.md": [
          "---",
          "vars: { by: 0 }",
          "---",
          "# Cafe",
          "# Old pier",
          "Aside {by}.",
          "`return n + by`",
        ],
        "events.md": [
          "# Dog",
          "`event town if n > 0`",
          "Dog.",
          "# Fire",
          "`event town if n > 2 priority 1`",
          "Fire.",
        ],
      },
    ),
  );

const plain = (line: string | undefined) =>
  line?.replace(/^Now |(?<=@)\d+/g, "");

function readOn(player: ReturnType<typeof start>) {
  const lines = [];
  while (player.advance().rest.type === "line")
    lines.push(plain(shown(player)));
  return lines;
}

function expected({ run }: Piece) {
  const love = new Map([
    ["mio", 0],
    ["ren", 0],
  ]);
  const model: Model = {
    n: 0,
    rate: 150,
    deck: ["ace", "two", "ace"],
    love,
    items: [],
    shown: ["Start."],
  };
  run(model);
  return model.shown;
}

test("a program shows what its model does, also after Back, a save, and a patch", async () => {
  const property = fc.asyncProperty(
    body(0),
    fc.nat(),
    async (program, pick) => {
      const project = gameOf(program.lines);
      const all = expected(program);
      expect(readOn(start(project))).toEqual(all);

      const read = 1 + (pick % Math.min(all.length, 150));
      const player = readLines(start(project), read);
      const [text, { steps }] = [saveOf(player), player.state];
      readLines(player, 20).playthrough.rewind(steps);
      expect(readOn(player)).toEqual(all.slice(read));

      // The question stops a replay, so the stored state itself must be moved.
      for (const patch of [
        [],
        ["`found = true`"],
        ["`found = true`", '`input word "?"`'],
      ]) {
        const patched = gameOf(
          [...program.lines].toSpliced(
            0,
            1,
            [...patch, program.lines[0]].join("\n"),
          ),
        );
        const loaded = await resume(text, patched);
        if (read > 1 || patch.length < 2)
          expect(readOn(loaded.player)).toEqual(all.slice(read));
      }
    },
  );
  await fc.assert(property, {
    seed: 1,
    numRuns: Number(process.env.RUNS ?? 40),
  });
});

test("sums of decimals are those of their digits", async () => {
  const cents = fc.integer({ min: -1e7, max: 1e7 });
  const property = fc.property(cents, cents, (a, b) => {
    const [x, y] = [a, b].map((it) => `(${(it / 100).toFixed(2)})`);
    const line = `= {${x} + ${y}} {${x} - ${y}} {${x} * ${y}} {${x} + ${y} - ${y} == ${x}}`;
    const player = start(compile(story([line])));
    player.advance();
    expect(shown(player)).toBe(
      `= ${(a + b) / 100} ${(a - b) / 100} ${(a * b) / 1e4 + 0} true`,
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a decimal is rounded by its digits, near a half or far from one", async () => {
  const places = fc.integer({ min: 0, max: 9 });
  const digits = fc
    .tuple(
      fc.bigInt(0n, 10n ** 10n),
      fc.constantFrom("", "5", "49", "500", "501"),
    )
    .map(([first, last]) => BigInt(`${first}${last}`));
  const property = fc.property(digits, places, places, (whole, given, kept) => {
    const unit = 10n ** BigInt(Math.max(given - kept, 0));
    const expected = Number(`${((whole + unit / 2n) / unit) * unit}e-${given}`);
    const rounded = (sign: string) =>
      decimal.round!([Number(`${sign}${whole}e-${given}`), kept], {} as never);
    expect([rounded(""), rounded("-")]).toEqual([expected, 0 - expected]);
  });
  await fc.assert(property, { seed: 1, numRuns: 5000 });
});
