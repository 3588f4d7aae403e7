import { expect, test } from "vitest";
import { transcriptOf } from "../support/story.ts";
import { CAST, imported, underStart } from "./renpy.ts";

test("it writes what a person would", async () => {
  const { story, read } = await imported(`${CAST}default brave = False

label start:
    # The opening.
    k "Coming, {i}[name]{/i}?"
    menu:
        "Yes":
            $ brave = True
            me "Of course."
        "No" if not brave:
            jump stay_home
    return

label stay_home:
    "The kettle boils."
    return
`);
  expect(story).toBe(`# Start

<!-- The opening. -->

Kit: Coming, _{name}_?

- Yes

  \`brave = true\`

  me: Of course.

- \`if not brave\` [No](#stay-home)

\`ending start\`

# Stay home

The kettle boils.

\`ending stay-home\`
`);
  expect(read("content/game.yaml")).toContain(
    'kit:\n    name: Kit\n    color: "#c84"',
  );
});

test("what cannot be converted stays at its place and in the report, and the story builds", async () => {
  const { project, story, report } = await imported(
    underStart(
      "python:",
      '    open("x", "w").write("-->")',
      "if inventory.weight() > 2.5:",
      '    "Heavy."',
      "$ ratio = 0.5",
      "show screen hud",
      '"[ratio]"',
      "label spin:",
      "    $ tick()",
      "    jump spin",
      "jump expression where",
    ),
    { "screens.rpy": 'screen hud():\n    text "Hi"\n' },
  );
  expect(
    project.diagnostics.filter(({ severity }) => severity === "error"),
  ).toEqual([]);
  for (const line of [2, 4, 6, 7, 10, 11, 12]) {
    expect(story).toContain(`Not converted (script.rpy:${line})`);
    expect(report).toContain(`\`script.rpy:${line}\``);
  }
  expect(story).toContain('open("x", "w")');
  expect(story).toContain("Heavy.");
  expect(report).toMatch(/screens\.rpy:1[^]*text "Hi"/);
  expect(transcriptOf(project)).toEqual(["[ratio]", "= spin"]);
});
