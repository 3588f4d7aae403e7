import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { newFolder, writeGame } from "../support/game.ts";
import { paperstage } from "../support/site.ts";
import { transcriptOf } from "../support/story.ts";
import { imported, underStart, writeRenpy } from "./renpy.ts";

test("pictures and sounds go where the story finds them", async () => {
  const files = [
    "images/bg Old Mill.jpg",
    "images/cast/kit coat glad.png",
    "images/cast/kit coat cross.png",
    "images/side kit coat glad.png",
    "images/lamp.png",
    "art/sky.png",
    "audio/theme.mp3",
    "sfx/Door.wav",
    "v/1.mp3",
    "intro.mp4",
  ];
  const { story, project } = await imported(
    `define k = Character("Kit", image="kit")\nimage bg sky = "art/sky.png"\nimage white = "#fff"\ndefine slow = Dissolve(1.5)\n${underStart(
      "scene bg old mill",
      "with fade",
      "play music theme fadein 2.0",
      "show kit glad coat at left with slow",
      'k cross "Hm."',
      "show lamp behind kit",
      "with vpunch",
      'play sound "sfx/door.wav" volume 0.5',
      '"A."',
      'play sound "sfx/door.wav" loop',
      'voice "v/1.mp3"',
      '"B."',
      "hide kit",
      "show bg sky",
      "stop music fadeout .5",
      '"C."',
      "scene white with wipeleft",
      "window hide",
      "pause 1.0",
      '$ renpy.movie_cutscene("intro.mp4")',
      '"D."',
    )}`,
    Object.fromEntries(files.map((file) => [file, ""])),
  );
  expect(project.diagnostics).toEqual([]);
  expect(story.match(/(?<=`)\w[^`\n]*(?=`)|Kit.*/g)).toEqual([
    "bg old-mill with fade 1s",
    "music theme fade 2s",
    "show kit coat-glad at left with dissolve 1500ms",
    "Kit (coat-cross): Hm.",
    "show lamp at 50% bottom behind kit",
    "motion camera shake",
    "stop ambience door",
    "stop sound",
    "sound door volume 50%",
    "stop sound",
    "ambience door",
    "voice 1",
    "hide kit",
    "bg sky keep",
    "stop music fade 500ms",
    "bg #fff with wipe left 1s",
    "window hide",
    "pause 1s",
    "video intro",
    "window show",
    "ending end",
  ]);
  expect(project.files).toContain("characters/kit/side/coat-glad.png");
});

test("links lead across files and folders", async () => {
  const { project } = await imported(
    'label other:\n    "No."\nlabel start:\n    jump far\n',
    { "act one/b.rpy": '\uFEFFlabel far:\r\n    "Far."\r\n    return\r\n' },
  );
  expect(transcriptOf(project)).toEqual(["Far.", "= far"]);
});

test("translations are found by Ren'Py's ids, and one that cannot be used is kept", async () => {
  const id = (code: string) =>
    `start_${createHash("md5").update(`${code}\r\n`).digest("hex").slice(0, 8)}`;
  const { dir, read, report } = await imported(
    `define k = Character(_("Kit"))\ndefault n = 0\n${underStart('k "Yes."', 'k "Yes."', '"Bye."', "menu:", '    "Go":', "        $ n += 1")}`,
    {
      "tl/french/script.rpy": [
        `translate french ${id('k "Yes."')}:`,
        '    k "{b}Oui{/b}."',
        `translate french ${id('k "Yes."')}_1:`,
        '    k "Si."',
        "translate french start_stale:",
        '    # "Bye."',
        '    "Salut{w=9999}."',
        "translate french strings:",
        '    old "Kit"',
        '    new "Christophe"',
        '    old "Go"',
        '    new "Partir"',
      ],
    },
  );
  const { stdout } = await paperstage(
    "play",
    dir,
    "--lang=fr",
    "--choose=Partir",
  );
  expect(stdout).toMatch(
    /^Christophe: Oui\.\nChristophe: Si\.\nBye\.\n {2}1\. Partir\n/,
  );
  expect(read("content/locales/fr/start.po")).toContain(
    "# Not converted: Salut`pause 9999s`.",
  );
  expect(report).toContain("Salut`pause 9999s`.");
});

test("the command refuses what it cannot read, overwrites nothing, and never writes to the game", async () => {
  const game = writeRenpy({ "script.rpy": underStart('"Hi."') });
  const refuses = (from: string, to: string, message: RegExp) =>
    expect(paperstage("import", "renpy", from, to)).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringMatching(message),
    });
  await Promise.all([
    refuses(game, path.join(game, "out"), /inside the game/),
    refuses(game, writeGame(["Mine."]), /overwrites nothing/),
    refuses(writeRenpy({ "script.rpyc": "" }), newFolder(), /label start/),
    refuses(
      writeRenpy({ "script.rpy": underStart('"Hi."', '"Open') }),
      newFolder(),
      /script\.rpy:3:1 error bad-script/,
    ),
    paperstage("import", "renpy", game, newFolder()),
  ]);
  expect(readdirSync(game)).toEqual(["script.rpy"]);
});
