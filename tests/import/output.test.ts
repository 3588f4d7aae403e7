import { expect, test } from "vitest";
import { paperstage } from "../support/site.ts";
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

\`bg black\`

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

test("what cannot be converted stays at its place, and what could steer the story is marked", async () => {
  const { project, story, report, dir } = await imported(
    underStart(
      "python:",
      '    open("x", "w").write("-->")',
      "if weather.is_fine():",
      '    "Fine."',
      "menu:",
      '    "Lift" if scales.weigh() > 2.5:',
      "        jump heavy",
      '    "Leave":',
      "        return",
      "label heavy:",
      '    "Heavy."',
      '    "Very."',
    ),
    { "screens.rpy": 'screen hud():\n    text "Hi"\n' },
  );
  expect(
    project.diagnostics.map(({ severity, code }) => `${severity} ${code}`),
  ).toEqual(["warning todo", "warning todo"]);
  for (const line of [3, 4, 7])
    expect(story).toContain(`Not converted (script.rpy:${line})`);
  expect(report).toMatch(
    /2 lines depend on it[^]*script\.rpy:7[^]*1 line depends on it[^]*script\.rpy:4[^]*script\.rpy:3/,
  );
  expect(transcriptOf(project, ["Otherwise", "Otherwise", "Leave"])).toEqual([
    "? If weather.is_fine() | Otherwise",
    "? Offer: Lift | Otherwise",
    "? Leave",
    "= start",
  ]);
  await expect(paperstage("pack", dir)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("error todo"),
  });
});
