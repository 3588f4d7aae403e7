import { expect, test } from "vitest";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { checkTheme } from "../../plugins/compiler/screens/theme.ts";
import { writeGame } from "../support/game.ts";

const svg = (size: number) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}"/>`;

test("each mistake in a theme is named at its line", async () => {
  const dir = writeGame({
    "game.yaml": [
      "theme:",
      "  base: glas",
      "  text-box-picture: ui/bx.svg",
      "  textbox-picture: ui/box.svg",
      "  button-picture: ui/broken.png",
      "  cursor-picture: ui/box.svg",
      "  button-hover-picture: ui/box.svg",
      "  accent: red",
    ],
    "theme.css": [
      "/* url(gone.png) */",
      '.a { background: url("./ui/a b.svg#top"), url(ui/a%20b.svg), url( "data:image/png;base64,AA" ) }',
      ".b { background: url(ui/Box.svg) }",
    ],
    "ui/box.svg": svg(200),
    "ui/a b.svg": svg(9),
    "ui/broken.png": "not a picture",
    "start.md": "Hello.",
  });
  const found = await checkTheme(await loadProject(dir));
  expect(
    found.map(({ file, line, hint }) => `${file}:${line} ${hint}`),
  ).toEqual([
    expect.stringMatching(/^content.theme.css:3 .*ui.box.svg/),
    expect.stringMatching(/^content.game.yaml:2 .*`glass`/),
    expect.stringMatching(/^content.game.yaml:3 .*ui.box.svg/),
    expect.stringMatching(/^content.game.yaml:4 .*`text-box-picture`/),
    expect.stringMatching(/^content.game.yaml:5 .*PNG/),
    expect.stringMatching(/^content.game.yaml:6 Scale it down/),
  ]);
});
