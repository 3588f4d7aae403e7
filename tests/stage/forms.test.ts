// What the compiler makes of places, motions and framing, and the screens that they leave.
import { expect, test } from "vitest";
import { commandFilesOf } from "../../plugins/site/astro/files/command-files.ts";
import { openingOf } from "../../plugins/site/astro/files/opening.ts";
import { paperstage } from "../support/site.ts";
import { compile, play, statesOf } from "../support/story.ts";
import { translatedGame } from "../translate/translator.ts";
import { GAME, gameOf, screens } from "./forms-game.ts";

test("a figure keeps its own pose, and leaves that of a place behind", () => {
  const figures = screens(
    "show letter at 50% 40% scale 1.5 rotate 10 flip opacity 80%",
    "move letter to left flip off 2s",
    "move letter to seated",
    "move letter rotate 0",
    "show letter at right",
    "show letter at 20% bottom",
  ).map(({ figures: [{ x, place, pose }] }) => ({ x, ...place, ...pose }));
  const kept = { rotate: 10, flip: false, opacity: 0.8 };
  expect(figures).toEqual([
    { x: 50, y: 40, scale: 1.5, ...kept, flip: true },
    { x: 27, scale: 1.5, ...kept },
    { x: 35, y: 70, scale: 0.9, ...kept },
    { x: 35, y: 70, scale: 0.9, ...kept, rotate: 0 },
    { x: 73, ...kept, rotate: 0 },
    { x: 20, y: "bottom", ...kept, rotate: 0 },
  ]);
});

test("a loop lasts until it is stopped, or its figure goes", () => {
  const loops = screens(
    "`show mio with drop-in` `motion mio sway 4s` One.",
    "motion mio sway",
    "`motion mio nod` `show mio smile at left` `motion camera sway` Three.",
    "motion mio off",
    "`motion mio sway` `show ren` `hide all with drop-in` `show mio` `motion camera off` Five.",
  ).map(({ figures, cameraMotion }) =>
    [...figures.map(({ motion }) => motion), cameraMotion].join(),
  );
  expect(loops).toEqual([",", "sway,", "sway,sway", ",sway", ","]);
});

test("an event picture keeps its pan for a variant, and gives the scene back", () => {
  const [, panned, variant, other, back, , elsewhere] = screens(
    "`bg pier focus 70% 40%` `show mio` One.",
    "`cg kiss` `camera pan from bottom to top 6s` Two.",
    "cg kiss/blush",
    "cg duel",
    "bg pier",
    "cg kiss",
    "bg town contain",
  );
  expect([panned.cg, variant.cg, other.cg]).toEqual([
    { name: "kiss", pan: { y: 0 } },
    { name: "kiss/blush", pan: { y: 0 } },
    { name: "duel" },
  ]);
  expect([back.cg, back.figures.length]).toEqual([undefined, 1]);
  expect([elsewhere.background, elsewhere.figures]).toEqual([
    { name: "town", fit: "contain" },
    [],
  ]);
});

test("particles are weather", () => {
  expect(
    screens("weather petals density 40%", "weather rain", "weather off").map(
      (it) => it.weather,
    ),
  ).toEqual([{ name: "petals", density: 0.4 }, "rain", undefined]);
});

test("two speak at once, and a caption is a line", () => {
  const lines = [
    '`caption "Three days later, {player}"`',
    "Mio & Ren: Go!",
    "Ren (coat flip) & mio (happy): Now!",
    'Mio & Ren (as "Both"): Run!',
    "Salt & pepper: a list.",
  ];
  expect(play(gameOf(lines))).toEqual([
    "Three days later, Sam",
    "Mio & Ren> Go!",
    "Ren & Mio> Now!",
    "Both> Run!",
    "Salt & pepper: a list.",
    "= end",
  ]);
  const { looks } = statesOf(gameOf(lines))[2].screen;
  expect([looks.ren.face, looks.mio.eyes]).toEqual(["flip", "arched"]);
});

test("a caption and a line for two are translated, and played in the terminal", async () => {
  const dir = await translatedGame(
    ['`caption "Later"`', 'Mio & レン (as "Both"): Go!', "Mio & レン: Now!"],
    {
      Later: "Plus tard",
      Both: "Les deux",
      "Go!": "Allez !",
      Mio: "Mia",
    },
  );
  const { stdout } = await paperstage("play", dir, "--json", "--lang", "fr");
  expect(stdout.split("\n", 3).map((line) => JSON.parse(line))).toMatchObject([
    { speaker: null, text: "Plus tard" },
    { speaker: "Les deux", text: "Allez !" },
    { speaker: "Mia & レン", text: "Now!" },
  ]);
});

test("a game's own command wins over a new one of the same name", () => {
  const commands = ["cg", "caption"].map((name) => ({
    name,
    params: { word: { type: "word" } },
    apply: ({ word }, { show }) => show({ filter: word }),
  }));
  const states = statesOf(gameOf(["`cg one` A.", "`caption two` B."]), {
    commands,
  });
  expect(states.map(({ screen }) => screen.filter)).toEqual(["one", "two"]);
});

test.each([
  ["`show mio smiel`", "missing-asset", "`smile`"],
  ["Mio (hapy): Hi.", "missing-asset", "`happy`"],
  ["`show mio eye:closed`", "unknown-value", "`eyes`"],
  ["`show mio eyes:grin`", "missing-asset", "`open`"],
  ["`show mio -blsh`", "missing-asset", "`blush`"],
  ["`show mio -coat`", "unknown-value", "optional: true"],
  ["`show mio eyes:{mood}`", "missing-asset", "`arched`"],
  ["Mio ({player}): Hi.", "wrong-type", "`values`"],
  ["`show mio at seatd`", "unknown-value", "`seated`"],
  ["`show letter scale 0`", "bad-command", "show WHO"],
  ["`show mio with dropin`", "unknown-value", "`drop-in`"],
  ["`bg pier with drop-in`", "unknown-value", "`dissolve`"],
  ["`motion mio swy`", "unknown-value", "`sway`"],
  ["`hide al`", "missing-asset", "`all`"],
  ["`cg kiss/blsh`", "missing-asset", "`kiss/blush`"],
  ["`camera pan to tpo`", "unknown-value", "`top`"],
  ["`camera pan from top`", "bad-command", "[to "],
  ["`weather petal`", "missing-asset", "`petals`"],
  ["`weather rian`", "missing-asset", "`rain`"],
  ["`caption Later`", "bad-command", 'caption "'],
  ["Mio & Rne: Go!", "unknown-speaker", "`ren`"],
])("%s is named at its line", (line, code, hint) => {
  expect(compile(gameOf(["One.", "", line])).diagnostics).toMatchObject([
    { code, line: 3, hint: expect.stringContaining(hint) },
  ]);
});

test.each([
  ["outfit: school", "outfit: shcool", 7, "`school`"],
  ["blink: closed", "blink: { open: close }", 8, "`closed`"],
  ["mouth:grin", "mouht:grin", 11, "`mouth`"],
  ["ease: bounce", "ease: bonce", 22, "bounce"],
])(
  "in game.yaml, %s as %s is named at its line",
  (right, wrong, line, hint) => {
    const [found, ...others] = compile(
      gameOf(["One."], GAME.replace(right, wrong)),
    ).diagnostics;
    expect([found.file, found.line, others]).toEqual([
      "content/game.yaml",
      line,
      [],
    ]);
    expect(found.message + found.hint).toContain(hint);
  },
);

test("a game is given only the commands and the drawing that it uses, and at first only its opening's", () => {
  const needed = (lines: string[], yaml?: string) => {
    const project = compile(gameOf(lines, yaml));
    return commandFilesOf(project, openingOf(project));
  };
  const bare = needed(["`bg pier` One."], "id: test");
  expect(bare).toMatchObject({
    syntax: ["background"],
    unused: expect.arrayContaining(["faces", "keyframes"]),
  });
  expect(bare.parts).not.toContain("weather");
  const long = Array.from({ length: 100 }, (_, at) => `Line ${at}.`);
  expect(
    needed(["`bg pier` One.", ...long, "Then `weather rain` falls."]),
  ).toMatchObject({
    index: ["background"],
    later: ["weather"],
    parts: expect.arrayContaining(["weather"]),
    unused: bare.unused.filter((it) => !["faces", "keyframes"].includes(it)),
  });
});
