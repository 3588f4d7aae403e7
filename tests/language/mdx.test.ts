import { expect, test } from "vitest";
import { Player } from "../../plugins/analysis/headless/player.ts";
import { compile, play, statesOf } from "../support/story.ts";

const IMPORTS = ['import Map, { Glow as Shine } from "my-components";', ""];
const scene = (...lines: string[]) => ({ "start.mdx": [...IMPORTS, ...lines] });

test("a tag alone on its line is a step, whose value is stored", () => {
  const story = scene(
    "Where?",
    '<Map\n  at={coins + 1}\n  open={not key and n == 0}\n  label="Town" big into="mood"\n/>',
    "`if key` <Map />",
    "{mood}",
  );
  const player = new Player(compile(story));
  expect(player.walk().rest).toEqual({
    type: "component",
    name: "Map",
    props: { at: 4, open: true, label: "Town", big: true },
  });
  expect(play(story, ["tense"])).toEqual([
    "Where?",
    "component: Map",
    "tense",
    "= end",
  ]);
  expect(() => play(story, ["lost"])).toThrow("calm or tense");
});

test("inside a line, a component wraps text", () => {
  const [state] = statesOf(
    scene("Mio: <Shine by={n}>*so*</Shine> {/* note */} bright"),
  );
  expect(state!.messages[0]!.text).toEqual([
    {
      type: "component",
      file: "start.mdx",
      name: "Shine",
      props: { by: 0 },
      children: [{ type: "emphasis", children: ["so"] }],
    },
    " bright",
  ]);
});

test("a scene has the same language in MDX", () => {
  const lines = [
    "# A",
    "Mio: {漢字|かんじ} {not key} a < b \\<3 \\{",
    "<!-- note -->",
    "- `once` Go",
    "  {n}",
    "",
    "1984. Yes",
  ];
  expect(play(scene(...lines), ["Go"])).toEqual(play(lines, ["Go"]));
});

test("the scene lists what it imports", () => {
  expect(compile(scene()).scenes.get("start.mdx")!.components).toEqual({
    Map: { from: "my-components", export: "default" },
    Shine: { from: "my-components", export: "Glow" },
  });
});

test("each broken escape is named at its line, in one run", () => {
  const { diagnostics } = compile(
    scene(
      "I <3 you",
      "Fine.",
      "A :-{ face",
      "A <sigh> here",
      "<b>x</b> y",
      "<Mpa />",
    ),
  );
  expect(diagnostics.map(({ line }) => line)).toEqual([3, 5, 6, 7, 8]);
  for (const { line, message, hint } of diagnostics)
    expect(message + hint).toContain(line === 5 ? "\\{" : "\\<");
  expect(diagnostics.at(-1)!.hint).toContain("`Map`");
});
