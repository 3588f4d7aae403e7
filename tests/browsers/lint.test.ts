import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { data, isSupported } from "../../scripts/lint/browser-data.js";
import { OLDEST_BROWSERS } from "../../src/delivery/browsers.ts";
import { ROOT } from "../support/site.ts";

const eslint = new ESLint({ cwd: ROOT });

async function isRefused(file: string, text: string) {
  const [{ messages }] = await eslint.lintText(text, { filePath: file });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return messages.some(({ message }) => message.includes("Safari 16.4"));
}

test.each([
  ["Promise.withResolvers()", true],
  ["Object.groupBy([], String)", true],
  ["new Set().isSubsetOf(other)", true],
  ["element.checkVisibility()", true],
  ["document.startViewTransition()", true],
  ["requestIdleCallback(task)", true],
  ["URL.canParse('a')", true],
  ["structuredClone([].toSorted().findLast(Boolean))", false],
])("the lint refuses %s: %s", async (code, refused) => {
  for (const folder of ["ui", "story"])
    expect(await isRefused(`src/${folder}/new.ts`, code)).toBe(refused);
  expect(await isRefused("plugins/site/new.ts", code)).toBe(false);
});

test.each([
  ["a { color: oklch(from red 0.4 c h) }", true],
  ["a { color: light-dark(red, blue) }", true],
  ["a { float: inline-end }", true],
  ["a { field-sizing: content }", true],
  ["a { inline-size: 2cap }", true],
  ["a:popover-open { color: red }", true],
  ["@starting-style { a { opacity: 0 } }", true],
  ["@supports (float: inline-end) { a { float: inline-end } }", false],
  ["a:has(b) { color: color-mix(in srgb, red, blue); mask: none }", false],
])("the lint refuses %s: %s", async (css, refused) => {
  expect(await isRefused("src/ui/new.css", css)).toBe(refused);
});

test("the features that the page asks for came with exactly the oldest browsers", () => {
  const asked = [
    data.api.CSS.registerProperty_static,
    data.css.types.color["color-mix"],
  ];
  for (const [name, oldest] of Object.entries(OLDEST_BROWSERS)) {
    const passes = (version: number) =>
      asked.every((it) => isSupported(it, { browsers: { [name]: version } }));
    expect([passes(oldest - 0.1), passes(oldest)], name).toEqual([false, true]);
  }
});

test.each([
  ["src/text/new.ts", "../ui/context.ts", true],
  ["src/ui/new.ts", "../../plugins/editor/find-game.ts", true],
  ["plugins/compiler/scene/expressions/new.ts", "../body/line.ts", true],
  ["src/table/board.ts", "./view/seat.ts", true],
  ["plugins/compiler/scene/body/new.ts", "../expressions/types.ts", false],
  ["src/table/board.ts", "./rules.ts", false],
])(
  "the lint refuses that %s imports %s: %s",
  async (filePath, source, refused) => {
    const code = `import "${source}";`;
    const [{ messages }] = await eslint.lintText(code, { filePath });
    const rules = messages.map(({ ruleId }) => ruleId);
    expect(rules.includes("paperstage/folder-order")).toBe(refused);
  },
);
