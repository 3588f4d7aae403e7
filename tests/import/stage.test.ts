import { readdirSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { transcriptOf } from "../support/story.ts";
import { staged } from "./staged.ts";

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

test("transitions last as long as Ren'Py's, and `with None` is a cut", async () => {
  const { shown } = await staged(
    "",
    ["dissolve", "fade", "pushup", "None"].map((it) => `scene with ${it}`),
    [],
  );
  expect(shown).toEqual(
    ["dissolve 500ms", "fade 1s", "slide up 1s", "cut"].map(
      (it) => `bg black with ${it}`,
    ),
  );
});

test("attributes before `@` stay, and those of `extend` are the last speaker's", async () => {
  const { shown } = await staged(
    "",
    ["scene", "show kit calm", 'k glad @ cross "A."', 'extend calm " B."'],
    ["calm", "glad", "cross"].map((face) => `images/kit ${face}.png`),
  );
  expect(shown.slice(2)).toEqual([
    "Kit (cross): A.",
    "show kit glad",
    "show kit calm",
    "join",
  ]);
});

test("`scene` on another layer clears only that, and `behind` passes over who is not there", async () => {
  const { shown } = await staged(
    "",
    [
      "scene",
      "show kit",
      "show moth onlayer front",
      "scene onlayer front",
      "show moth behind lamp, kit",
      "show lamp",
    ],
    ["images/kit.png", "images/moth.png", "images/lamp.png"],
  );
  expect(shown.slice(3, 5)).toEqual([
    "hide moth",
    expect.stringMatching(/^show moth .*behind kit$/),
  ]);
});

test("an oversampled picture has the size that it is shown at", async () => {
  const { dir } = await staged("", ["show moth"], ["images/moth@2.png"]);
  const [file] = readdirSync(path.join(dir, "content/props"));
  expect(
    await sharp(path.join(dir, "content/props", file!)).metadata(),
  ).toMatchObject({ width: 100, height: 150 });
});

test("a name that is worked out picks its picture, or is reported as having no file", async () => {
  const { shown, story } = await staged(
    'default mood = "a"\nimage lost_a = "gone.png"',
    [
      "scene",
      '$ mood = "b"',
      'show expression ("card_" + mood) as card',
      'show expression ("lost_" + mood) as lost',
    ],
    ["images/card_a.png", "images/card_b.png"],
  );
  expect(shown.at(-1)).toBe("show card {card_face()}");
  expect(story).toMatch(/No such file .*"lost_"/);
});

test("a transform with more on its line, an anchor in words, and a place in a variable", async () => {
  const { shown } = await staged(
    'default ledge = 200\ndefine edge = Position(xpos=0.0, xanchor="left")',
    [
      "scene",
      "show kit:",
      "    truecenter zoom 0.5",
      "scene",
      "show kit at edge",
      "scene",
      "show kit:",
      "    xpos ledge",
    ],
    ["images/kit.png"],
  );
  expect(shown.filter((it) => it.startsWith("show"))).toEqual([
    "show kit neutral at 50% 50% scale 0.5",
    "show kit neutral at edge",
    "show kit neutral at 25%",
  ]);
});

test("a layered image through a proxy, and as a background", async () => {
  const { shown } = await staged(
    `layeredimage kit:
    always "kit_base"
    attribute hat
image small = LayeredImageProxy("kit", Transform(zoom=0.5))
layeredimage yard:
    always "kit_base"
    attribute hat default "kit_hat"`,
    ["scene yard", "show small hat"],
    ["images/kit_base.png", "images/kit_hat.png"],
  );
  expect(shown).toEqual(["bg yard", "show small as-at-first hat scale 0.5"]);
});

test("a pause that waits for the player shows the picture without the last line", async () => {
  const lines = [
    '"A."',
    "pause",
    "$ renpy.pause()",
    '"B."',
    "pause 1.0",
    '"C."',
  ];
  const { shown } = await staged("", lines, []);
  expect(shown).toEqual([
    "bg black",
    "window hide",
    "pause",
    "pause",
    "window show",
    "pause 1s",
  ]);
});
