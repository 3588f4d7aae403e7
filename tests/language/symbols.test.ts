// What an editor asks of the compiler.
import { expect, test } from "vitest";
import type { Place } from "../../plugins/compiler/diagnostics/diagnostic.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import {
  diskReader,
  memoryReader,
} from "../../plugins/compiler/project/content-reader.ts";
import {
  definitionsOf,
  type SymbolKind,
} from "../../plugins/compiler/project/symbols.ts";
import { writeGame } from "../support/game.ts";
import { compile, transcriptOf, usesOf } from "../support/story.ts";

/** Each line that has one of the places, with the places in it marked. */
function marked(files: Record<string, string[]>, places: Place[]) {
  const lines = new Map<string, string>();
  for (const { file, line, column, end } of places.toReversed()) {
    const key = `${file}:${line}`;
    const text =
      lines.get(key) ?? files[file.slice("content/".length)][line - 1];
    const [from, to] = [column - 1, end!.column - 1];
    lines.set(
      key,
      `${text.slice(0, from)}«${text.slice(from, to)}»${text.slice(to)}`,
    );
  }
  return [...lines.values()].reverse();
}
const unmarked = (line: string) => line.replace(/[«»]/g, "");

test.each<[SymbolKind, string, string]>([
  ["variable", "n", "😀 <!-- n --> n is {«n» + «n» * 2}."],
  ["variable", "n", '`«n» += 1` `toast "n: {«n»}"` Hi'],
  ["variable", "player", '`«player» = "player" + «player»`'],
  ["variable", "bag", '`add "bag" to «bag»` `if «bag».size > 0` Full'],
  ["variable", "mio.trust", "- `needs «mio.trust» > 0` Ask"],
  ["variable", "day.md:day", "`call «day» = n` [day](day.md)"],
  ["character", "mio", "`show «mio»` «MIO» (smile): Mio."],
  ["character", "ren", "«レン»「やあ」"],
  ["asset", "music/music", "`music «music»`"],
  ["asset", "music/calm", "«»`music {mood}`"],
  ["asset", "backgrounds/pier", "![pier](«backgrounds/pier.png»)"],
  ["scene", "day.md", "[day.md](«day.md»#day)"],
  ["section", "day.md#day", "[day](day.md#«day»)"],
  ["section", "day.md#day", '{visits("day.md#«Day»")}'],
])("the %s %s is used in %s", (kind, name, line) => {
  const files = {
    "start.md": [unmarked(line), "", "[on](./day.md)"],
    "day.md": ["---", "vars: { day: 1 }", "---", "# Day"],
  };
  const uses = usesOf(compile(files), kind, name).filter((it) => it.line === 1);
  expect(marked(files, uses)).toEqual([line]);
});

test.each<[SymbolKind, string, string]>([
  ["character", "ada", "characters: { «ada»: { vars: { trust: 0 } } }"],
  ["variable", "ada.trust", "characters: { ada: { vars: { «trust»: 0 } } }"],
  ["variable", "meta.won", "meta: { «won»: false }"],
  ["variable", "start.md:tries", "vars: { «tries»: 0 }"],
  ["section", "start.md#the-pier", "## «The *pier*»"],
])("the %s %s is defined in %s", (kind, name, line) => {
  const files = {
    "game.yaml": [
      "characters: { ada: { vars: { trust: 0 } } }",
      "meta: { won: false }",
    ],
    "start.md": ["---", "vars: { tries: 0 }", "---", "## The *pier*"],
  };
  const place = definitionsOf(compile(files), kind).get(name)!;
  expect(marked(files, [place])).toEqual([line]);
});

test("unsaved text stands in for a file, and only that file is compiled again", async () => {
  const dir = writeGame({
    "start.md": "[on](a.md)",
    "a.md": "Saved.\n`ending e`",
  });
  const previous = await loadProject(dir);
  const unsaved = new Map([
    ["a.md", "Typed.\r\n[on](new.md)\r\n"],
    ["new.md", "`ending e`"],
  ]);
  const reader = memoryReader(unsaved, diskReader(dir));
  const project = await loadProject(dir, { previous, reader });
  expect(transcriptOf(project)).toEqual(["Typed.", "= e"]);
  expect(project.scenes.get("start.md")).toBe(previous.scenes.get("start.md"));
  const reverted = await loadProject(dir, { previous: project });
  expect(transcriptOf(reverted)).toEqual(["Saved.", "= e"]);
});
