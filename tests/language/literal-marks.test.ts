import type { Nodes } from "mdast";
import { expect, test } from "vitest";
import { storyParser } from "../../plugins/compiler/remark/remark-story.ts";
import { play, problems } from "../support/story.ts";

const parser = storyParser();
/** With emphasis as ‹…›, and strong as «…». */
function shown(node: Nodes): string {
  if (!("children" in node)) return "value" in node ? node.value : "";
  const [open = "", close = ""] =
    { emphasis: "‹›", strong: "«»", blockquote: "⌈⌉" }[node.type as string] ??
    "";
  return open + node.children.map(shown).join("") + close;
}

test.each([
  ...[
    "Yay ^_^ and ^_^ again.",
    "Yay^_^ and^_^",
    "^__^ ^__^",
    "-_- and -_-",
    "._. so ._.",
    ";_; and ;_;",
  ],
  ...[
    "T_T and o_O and T_T",
    "@_@ or =_= or +_+",
    "(^_^) (>_<)",
    "^_~ and ~_^",
    "Oh >_< no >_<",
    "¬_¬ and ¬_¬",
  ],
  ...[
    "*_*",
    "*.* wow *.*",
    "(*^_^*)",
    "(*´ω｀*)",
    "(*^▽^*)",
    "(^_^*) and (*^_^)",
    "ね(*≧ω≦*)",
    "m(_ _)m",
  ],
  ...["\\(^o^)/", "¯\\_(ツ)_/¯", "\\o/"],
  ...[">_<", ">_< Ouch.", ">.<", ">_>", ">w<", ">///<", ">:(", ">:D", "><"],
  ...[
    "Oh sh*t and d*mn.",
    "f**k and s**t",
    "You b*st*rd!",
    "m*th*rf*ck*r",
    "f*** and s***",
    "sh*t and f***",
  ],
  ...[
    "****ing hell, f***",
    "f*ck this sh*t, a**hole",
    "бл*ть и х*й",
    "2*3 and 4*5",
    "2*3*4",
    "5 * 3 * 2",
  ],
])("%s plays as typed", (line) => {
  expect(play([line])).toEqual([line, "= end"]);
  expect(play([`Mio: ${line}`])[0]).toBe(`Mio> ${line}`);
  expect(play([`- ${line}`, "  Yes."])[0]).toBe(`? ${line}`);
});

test.each([
  ["Un*believ*able, *really*.", "Un‹believ›able, ‹really›."],
  ["*un*believable and remark*able*", "‹un›believable and remark‹able›"],
  ["un**believ**able", "un«believ»able"],
  ["*H*ello *W*orld", "‹H›ello ‹W›orld"],
  ["*oh my*self", "‹oh my›self"],
  ["un*believable stuff*", "un‹believable stuff›"],
  ["*Oh sh*t*, she said, d*mn.", "‹Oh sh*t›, she said, d*mn."],
  ["*Oh f*** that*", "‹Oh f*** that›"],
  ["**Sh*t** and d*mn", "«Sh*t» and d*mn"],
  ["_so ^_^ happy_", "‹so ^_^ happy›"],
  ["***Both*** and **a *b***", "‹«Both»› and «a ‹b›»"],
  ['"_…and so_", *...*, _wait..._.', '"‹…and so›", ‹...›, ‹wait...›.'],
  ["_Hello~_♪ (*I*) (*$5*)", "‹Hello~›♪ (‹I›) (‹$5›)"],
  [
    "これは*とても*大事、*very good*です",
    "これは‹とても›大事、‹very good›です",
  ],
  ["^\\_^ ¯\\\\\\_(ツ)\\_/¯", "^_^ ¯\\_(ツ)_/¯"],
  [">...so", "⌈...so⌉"],
  ["> >_<", "⌈>_<⌉"],
  ['`toast "^_^ a*b"`{2*3}', 'toast "^_^ a*b"2*3'],
])("%s is %s", (line, expected) => {
  expect(shown(parser.parse(line))).toBe(expected);
});

test("only a face that a formatter would break gets a warning", () => {
  expect(problems(["^_^ and sh*t", "", ">_<", "", "(*^_^*)"])).toEqual([
    "formatter-hazard@3",
    "formatter-hazard@5",
  ]);
});
