import path from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { imported, underStart } from "./renpy.ts";

/** Red on its left half, and clear on its right. */
const picture = await sharp({
  create: { width: 100, height: 300, channels: 4, background: "red" },
})
  .extend({ right: 100, background: "#0000" })
  .png()
  .toBuffer();

async function staged(definitions: string, lines: string[], names: string[]) {
  const files = Object.fromEntries(
    names.map((name) => [name, name.endsWith("png") ? picture : ""]),
  );
  const result = await imported(
    `define k = Character("Kit", image="kit")\n${definitions}\n${underStart(...lines)}`,
    files,
  );
  expect(result.project.diagnostics).toEqual([]);
  const shown = result.story.match(/(?<=`)\w[^`\n]*(?=`)|^\w.*: .*/gm)!;
  expect(shown.pop()).toBe("ending end");
  return { ...result, shown };
}

test("places, zoom, flips and ATL", async () => {
  const { shown, read, dir } = await staged(
    'image owl = im.Flip("kit.png", horizontal=True)\ntransform perch:\n    xalign 1.0 ypos 100 yanchor 0.0 zoom 0.5 alpha 0.5\ntransform bob:\n    linear 1 yoffset -60\n    easein 1 yoffset 0\n    repeat',
    [
      "scene",
      "show owl at perch",
      "show kit at bob",
      '"A."',
      "show kit:",
      "    linear 2 xpos 0.25",
    ],
    ["images/kit.png"],
  );
  expect(shown).toEqual([
    "bg black",
    "show owl at perch scale 0.5 opacity 50%",
    "show kit neutral",
    "motion kit bob-motion",
    "show kit neutral",
    "motion kit off",
    "move kit to 25% 2s",
  ]);
  expect(read("content/game.yaml")).toMatch(
    /perch:\n +x: 94%\n +y: 29%[^]*loop: true[^]*y: -10%[^]*ease: out/,
  );
  const owl = await sharp(path.join(dir, "content/props/owl.png"))
    .raw()
    .toBuffer();
  expect([owl[3], owl[199 * 4 + 3]]).toEqual([0, 255]);
});

test("layers, and switches whose names come from a loop", async () => {
  const { shown } = await staged(
    `default wet = False
layeredimage kit:
    always "kit_base"
    group eyes auto:
        attribute open default
init python:
    for face in ["glad"]:
        renpy.image(("ann", face), ConditionSwitch("wet", "ann/wet-%s.png" % face, "True", "ann/%s.png" % face))`,
    ["show kit shut", 'k -shut "Oh."', "show ann glad"],
    [
      "images/kit_base.png",
      "images/kit_eyes_open.png",
      "images/kit_eyes_shut.png",
      "ann/glad.png",
      "ann/wet-glad.png",
    ],
  );
  expect(shown).toEqual([
    "show kit shut",
    "Kit (eyes:open): Oh.",
    "show ann {ann_outfit()} glad",
  ]);
});

test("say attributes bring no one on stage", async () => {
  const { shown } = await staged(
    'define who = Character("???", image="kit")',
    ["scene", 'who glad "Hm."'],
    ["images/kit glad.png"],
  );
  expect(shown).toEqual(["bg black", 'Kit (glad, as "???"): Hm.']);
});

test("a channel plays one thing, and stopping it leaves the others alone", async () => {
  const { shown } = await staged(
    'init python:\n    renpy.music.register_channel("air", "sfx")',
    [
      "play air rain volume 0.0",
      "play air wind",
      "play sound door",
      "stop sound",
      'play music "<loop 2>audio/song.mp3"',
      "queue music rain noloop",
    ],
    ["rain", "wind", "door", "song"].map((name) => `audio/${name}.mp3`),
  );
  expect(shown).toEqual([
    "stop ambience wind",
    "ambience rain volume 0%",
    "stop ambience rain",
    "ambience wind",
    "stop sound",
    "sound door",
    "stop sound",
    "music song loop from 2s",
    "music next rain once",
  ]);
});
