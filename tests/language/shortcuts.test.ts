// What the compiler leaves undone to be quick must never show in its result.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  blocksOf,
  parseBlocks,
  parseWhole,
  type Block,
} from "../../plugins/compiler/remark/parse.ts";
import { startLine } from "../../plugins/compiler/remark/piece.ts";
import { compileBody } from "../../plugins/compiler/scene/body.ts";
import { Compilation } from "../../plugins/compiler/scene/compilation.ts";
import {
  compileScene,
  LONG_FILE,
} from "../../plugins/compiler/scene/compile-scene.ts";
import { Ids } from "../../plugins/compiler/scene/ids.ts";
import { PART_LENGTH, type Part } from "../../plugins/compiler/scene/parts.ts";
import { compile, play } from "../support/story.ts";
import { NOISE, pieces, RUNS, SEED } from "./noise.ts";

/** With the source and the place of each node. The items of a list, and the blocks of a quote, may come in several nodes. */
const outline = (blocks: Iterable<Block>): unknown[] =>
  [...blocks].flatMap(({ node, piece }): unknown[] => {
    const place = ({ line, column } = node.position!.start) => [
      startLine(piece, line),
      column,
    ];
    if (node.type === "list" || node.type === "blockquote")
      return outline(blocksOf(node.children, piece)).map((inner) => ({
        [node.type]: inner,
      }));
    if (node.type === "listItem")
      return [[place(), outline(blocksOf(node.children, piece))]];
    const withSources = JSON.stringify(node, (key, value) =>
      key === "position"
        ? [
            place(value.start),
            piece.text.slice(value.start.offset, value.end.offset),
          ]
        : value,
    );
    return [JSON.parse(withSources)];
  });

const BLOCKS = [
  ...["\nPlain.", "\n  In.\n\n  *In* so.\n", "\n\tTab.\n\t`Tab`."],
  ...["\n    Deep.\n    Deep.\n", "\n- a\n", "\n  - b\n", "\n> c", "\n>"],
];
const INLINE = [
  ..."**__ ,.!?…’”§xж字あ。「」ａ€\u2028\ufe01\u0301",
  ...["**", "a b", "0", '"a, b"', "it's", "[a](", "![", " 'c')", "{a", "}"],
];

test.each([
  ["blocks", [...NOISE, ...BLOCKS, ...BLOCKS, ...BLOCKS], 60],
  ["markup", [...NOISE, ...INLINE, ...INLINE], 25],
  ["emphasis", [...INLINE, ...Array(20).fill("*")], 10],
])(
  "parsing by shapes gives the %s that remark gives",
  async (_, parts, most) => {
    const property = fc.property(pieces(parts, most), (text) => {
      const whole = parseWhole({ text, linesBefore: 0 }, false, () => {});
      expect(outline(parseBlocks(text, false, () => {}))).toEqual(
        outline(whole),
      );
    });
    await fc.assert(property, { seed: SEED, numRuns: 3 * RUNS });
  },
);

test("a choice in a quote is whole, however far into the file", () => {
  const story = [`> ${"a".repeat(9000)}`, ">", "> - x", ">   X", "> - y"];
  expect(play(story, ["x"]).slice(1)).toEqual(["? x | y", "X", "= end"]);
});

const { context } = compile(["Hi."]);
/** Each is about a part long. */
const section = (title: string, ...lines: string[]) =>
  [`# ${title}`, ...lines, "word ".repeat(PART_LENGTH / 5), ""].join("\n\n");

test("a long file is the same from its stored parts, after any edits", async () => {
  const lines = fc.constantFrom(
    ...["Mio: Hi.", "{roll('d6')}", "`if key`", "`end`", "`cycle`", "1) x"],
    ...["- a\n  # B\n  b\n- c", "[on](#a-1)", "`once` Once.", "{nothing}"],
  );
  const sections = fc
    .tuple(fc.constantFrom(..."ABCDEFGH"), fc.array(lines, { maxLength: 4 }))
    .map(([title, body]) => section(title, ...body));
  const count = LONG_FILE / PART_LENGTH;
  const property = fc.property(
    fc.array(sections, { minLength: count, maxLength: count }),
    fc.array(fc.tuple(fc.nat(count), fc.nat(1), sections), { maxLength: 3 }),
    (file, edits) => {
      const stored = new Map<string, string>();
      const parts = {
        get: (key: string) => JSON.parse(stored.get(key) ?? "null"),
        set: (key: string, part: Part) => {
          stored.set(key, JSON.stringify(part));
        },
      };
      compileScene(file.join(""), "a.md", context, { parts });
      for (const [at, removed, added] of edits) {
        file = file.toSpliced(at, removed, added);
        const source = file.join("");
        const result = compileScene(source, "a.md", context, { parts });
        expect(result).toEqual(compileScene(source, "a.md", context));

        const whole = new Compilation(context, "a.md", "content/a.md");
        compileBody(whole, source);
        expect(result.compiled.scene.ops.slice(0, -1)).toEqual(whole.ops);
        expect(new Set(result.diagnostics)).toEqual(new Set(whole.diagnostics));
      }
    },
  );
  await fc.assert(property, { seed: SEED, numRuns: RUNS / 30 });
});

test("an edit to a long file compiles one part of it", () => {
  const parts = new Map<string, Part>();
  const source = Array.from({ length: 20 }, (_, at) => section(`s${at}`));
  compileScene(source.join(""), "a.md", context, { parts });
  const before = new Set(parts.values());
  const edited = source.with(1, section("s1", "- New\n  `n += 1`"));
  compileScene(edited.join(""), "a.md", context, { parts });
  expect(before.size).toBeGreaterThan(5);
  expect([...parts.values()].filter((it) => !before.has(it))).toHaveLength(1);
});

test("ids that meet those of an earlier part are neither recorded nor taken again", () => {
  const ids = new Ids("a.md");
  const twice = () => void [ids.next("say", "a"), ids.next("say", "a")];
  const first = ids.record(twice)!;
  expect(first).toHaveLength(2);
  expect(ids.record(twice)).toBeUndefined();
  expect(ids.claim(first)).toBe(false);
  expect(new Ids("a.md").claim(first)).toBe(true);
});
