import path from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { transcriptOf } from "../support/story.ts";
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
    "bg black",
    "show kit as-at-first shut",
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
    "bg black",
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

test("a picture that covers the scene for a while leaves the scene as it was", async () => {
  const { shown } = await staged(
    'image sea = "#00f"',
    [
      "scene sea",
      "show kit",
      "label dream:",
      "show black",
      '"A."',
      "hide black",
      '"B."',
    ],
    ["images/kit.png"],
  );
  expect(shown.slice(2)).toEqual([
    "show black_cover at 50% 50% scale 2",
    "hide black_cover",
  ]);
});

test("a story whose first line has no scene starts in the dark", async () => {
  const { shown } = await staged("", ['"A."'], []);
  expect(shown).toEqual(["bg black"]);
});

test("lines name an outfit that depends on a condition only when it may have changed", async () => {
  const { shown, project } = await staged(
    'default cold = False\nimage kit glad = ConditionSwitch("cold", "coat.png", "True", "vest.png")',
    ["scene", "show kit glad", 'k glad "A."', "$ cold = True", 'k glad "B."'],
    ["images/coat.png", "images/vest.png"],
  );
  expect(shown.slice(1)).toEqual([
    "show kit {kit_outfit()} glad",
    "Kit (glad): A.",
    "cold = true",
    "Kit ({kit_outfit()} glad): B.",
  ]);
  expect(transcriptOf(project)).toEqual(["Kit> A.", "Kit> B.", "= end"]);
});

test("figures that move in slide by themselves, and a speaker is the figure of the same name", async () => {
  const { shown, read } = await staged(
    'define al = Character("Old Alan")',
    ["scene", "show kit", "show al", "with moveinright", 'al "A."'],
    ["images/kit.png", "images/al.png"],
  );
  expect(shown.slice(1, 3)).toEqual([
    "show kit neutral with slide",
    "show al neutral with slide",
  ]);
  expect(read("content/game.yaml")).toContain("al:\n    name: Old Alan");
});

test("a colour in numbers, a path from `./`, and a mouth that Python moves", async () => {
  const { shown } = await staged(
    [
      "init python:",
      "    def pick(name, moving, still, st, at):",
      "        return still, None",
      "    picker = renpy.curry(pick)",
      "    def Mouth(moving, still):",
      '        return DynamicDisplayable(picker("kit", moving, still))',
      "image dusk = Solid((255, 0, 16, 255))",
      'image kit = Composite((200, 300), (0, 0), "./art/body.png", (0, 0), Mouth("art/open.png", "art/shut.png"))',
    ].join("\n"),
    ["scene dusk", "show kit"],
    ["art/body.png", "art/open.png", "art/shut.png"],
  );
  expect(shown).toEqual(["bg #ff0010", "show kit neutral"]);
});

test("two characters of one name keep their own figures", async () => {
  const { shown, project } = await staged(
    'define cub = Character("Kit", image="cub")',
    ["scene", "show kit", "show cub", 'k "A."', 'cub glad "B."'],
    ["images/kit.png", "images/cub.png", "images/cub glad.png"],
  );
  expect(shown.slice(-2)).toEqual(["kit: A.", "cub (glad): B."]);
  expect(transcriptOf(project)).toEqual(["Kit> A.", "Kit> B.", "= end"]);
});
