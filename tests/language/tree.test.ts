// A file has one tree, with true positions, however the parser gets there.
import * as fc from "fast-check";
import type { Nodes } from "mdast";
import remarkCjkFriendly from "remark-cjk-friendly/parseOnly";
import remarkFrontmatter from "remark-frontmatter";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { VFile } from "vfile";
import { expect, test } from "vitest";
import {
  eachPosition,
  storyFromMarkdown,
} from "../../plugins/compiler/remark/nodes.ts";
import { parseInPieces } from "../../plugins/compiler/remark/parse.ts";
import { Source } from "../../plugins/compiler/remark/source.ts";
import remarkStory, {
  storyParser,
} from "../../plugins/compiler/remark/remark-story.ts";
import { storySyntax } from "../../plugins/compiler/remark/syntax.ts";
import { compile } from "../support/story.ts";
import { NOISE, pieces, RUNS, SEED } from "./noise.ts";

const parser = storyParser();
const whole = unified()
  .data("micromarkExtensions", [storySyntax])
  .data("fromMarkdownExtensions", [storyFromMarkdown])
  .use(remarkParse)
  .use(remarkFrontmatter)
  .use(remarkCjkFriendly);

/** Where a list or a quote ends among the blank lines after it, and whether it is loose, mean nothing in a story. */
const outline = (node: Nodes): unknown =>
  node.type === "root" ||
  node.type === "list" ||
  node.type === "listItem" ||
  node.type === "blockquote"
    ? [node.type, node.position!.start, node.children.map(outline)]
    : node;

const UNCLEANED = NOISE.filter((it) => !/<|\u00a0/.test(it));
const BLOCKS = [
  ...["\nPlain.", "\n  In.\n\n  *In* so.\n", "\n\tTab.\n\t`Tab`.", "\n---\n"],
  ...["\n    Deep.\n    Deep.\n", "\n- a\n", "\n  - b\n", "\n> c", "\n>"],
  ...["\n> - d", "\n>   e", "\n  > f", "\n* - g", "\n-", "\n-   h\\"],
];
const INLINE = [
  ...'**__``  ,.!?…’”"()§xж字あ。「」ａ€\u2028\ufe01\u0301',
  ...["**", "a b", "0", '"a, b"', "it's", "[a](", "![", " 'c')", "{a", "}"],
  ...[" *a* ", " **a b**", " _a_", "`a`", "` a `", "{a * b}"],
];

const REGULAR = [
  ...[
    "\n- a",
    "\n  - b",
    "\n    - c",
    "\nd",
    "\n  e",
    "\n    f",
    "\n# G",
    "\n  ## H",
  ],
  ...[
    "\n",
    "\n- [i](#j)",
    " [k](l.md)",
    "!",
    " `m`",
    " *n*",
    " #",
    "\n- *o*",
    "\n1. p",
  ],
];

test.each([
  ["blocks", [...UNCLEANED, ...BLOCKS, ...BLOCKS, ...BLOCKS], 60],
  ["markup", [...UNCLEANED, ...INLINE, ...INLINE], 25],
  ["short lines", INLINE, 6],
  ["regular lines", REGULAR, 12],
])(
  "the %s are those that remark finds in the whole",
  async (_, parts, most) => {
    const property = fc.property(pieces(parts, most), (noise) => {
      const text = `x${noise}`;
      const expected = whole.parse(text);
      const remark = {
        parse: (it: string) => whole.parse(it),
        hasOtherSyntax: () => false,
      };
      // Cut as often as it can be, and as seldom.
      for (const long of [0, 12, Infinity]) {
        const source = new Source(text, new VFile());
        const tree = parseInPieces(source, 0, remark, long);
        eachPosition(tree, (position) => source.restore(position));
        expect(outline(tree)).toEqual(outline(expected));
      }
    });
    await fc.assert(property, { seed: SEED, numRuns: RUNS });
  },
);

const leaves = (node: Nodes): Nodes[] =>
  "children" in node ? node.children.flatMap(leaves) : [node];

test("positions count in the text as written", () => {
  const text = [
    "\ufeff---\r\nvars: {}\r\n---",
    "<!-- one\r\ntwo --> 😀 *so* <!-- x -->`pause`",
    "\u200b- a\\*",
    "\u00a0\u00a0{n}",
  ].join("\r\n");
  const lines = text.split("\r\n");
  const found = leaves(parser.parse(text)).slice(1);
  const written = found.map(({ position }) => {
    const { start, end } = position!;
    const slice = text.slice(start.offset, end.offset);
    expect(lines[start.line - 1].slice(start.column - 1, end.column - 1)).toBe(
      slice,
    );
    return slice;
  });
  expect(written).toEqual(["😀 ", "so", " ", "`pause`", "a", "\\*", "{n}"]);
});

test("the plugin works in a pipeline of one's own, and leaves messages on the file", async () => {
  const file = new VFile("One {n}\nTwo\n\n- a\n* b\n");
  const processor = unified().use(remarkParse).use(remarkStory);
  const { children } = processor.parse(file);
  expect(children).toMatchObject([
    { children: [{ value: "One " }, { type: "braces", value: "n" }] },
    { children: [{ value: "Two" }] },
    { type: "list" },
    { type: "list" },
  ]);
  expect(file.messages).toMatchObject([
    { source: "paperstage", ruleId: "mixed-bullets", fatal: true, line: 5 },
  ]);
});

test.each([
  ["Hi <!-- x --> {nobody} there.", "{nobody}"],
  ["Mio: 😀 `pause 5` so", "`pause 5`"],
  ["[Go](#nowhere)", "[Go](#nowhere)"],
  ["`n += 1` `bg nowhere` Hi", "`bg nowhere`"],
  ["`if key` `if 3` Hi", "`if 3`"],
])("the mistake in %s is %s", (line, wrong) => {
  const [{ column, end }] = compile([line]).diagnostics;
  expect(line.slice(column - 1, end!.column - 1)).toBe(wrong);
});
