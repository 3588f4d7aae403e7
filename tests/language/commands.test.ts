import { describe, expect, test } from "vitest";
import { Player } from "../../plugins/analysis/headless/player.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { defineCommand } from "../../src/config/index.ts";
import { writeGame } from "../support/game.ts";
import { compile, problems, statesOf, transcriptOf } from "../support/story.ts";

const ART = Object.fromEntries(
  [
    "backgrounds/pier.jpg",
    "backgrounds/old pier.PNG",
    "backgrounds/unused.png",
    "art/sky.png",
    "characters/mio/smile.png",
    "characters/mio/neutral.png",
    "characters/mio/sad.png",
    "characters/mio/side/smile.png",
    "characters/ren.png",
    "props/lantern.svg",
    "masks/swirl.png",
    "music/calm.mp3",
    "music/calm.ogg",
    "music/calm.intro.mp3",
    "music/tense.ogg",
    "sounds/fade.wav",
  ].map((file) => [file, ""]),
);
const withArt = (...lines: string[]) => ({ ...ART, "start.md": lines });

function argsOf(line: string) {
  const project = compile(withArt(line));
  expect(project.diagnostics).toEqual([]);
  const player = new Player(project);
  const args: unknown[] = [];
  player.subscribe(({ effects }) => args.push(...effects.map((it) => it.args)));
  player.read();
  return args[0];
}

const MIO = { kind: "character", name: "mio" };

test.each([
  [
    "`bg pier keep with fade 800ms`",
    { name: "pier", keep: true, with: { name: "fade", ms: 800 } },
  ],
  [
    '`bg "old pier" with fade 1.5s white keep`',
    {
      name: "old pier",
      keep: true,
      with: { name: "fade", ms: 1500, option: "white" },
    },
  ],
  [
    "`bg #123 with mask swirl`",
    { name: "#123", with: { name: "mask", option: "swirl" } },
  ],
  [
    "![A *pier*](backgrounds/pier.jpg) `with dissolve`",
    { name: "pier", alt: "A pier" },
  ],
  ["![](art/sky.png)", { name: "~/art/sky.png" }],
  [
    "`show Mio at left behind ren`",
    { who: MIO, at: 27, behind: { kind: "character", name: "ren" } },
  ],
  [
    "`show lantern at 35% with slide up`",
    {
      who: { kind: "prop", name: "lantern" },
      at: 35,
      with: { name: "slide", option: "up" },
    },
  ],
  ["`move mio to right 2s`", { who: MIO, to: 73, duration: 2000 }],
  [
    "`motion camera shake`",
    { who: { kind: "prop", name: "camera" }, motion: "shake" },
  ],
  ["`camera zoom 1.4 at mio`", { action: "zoom", zoom: 1.4, at: "mio" }],
  ["`camera reset 1s`", { action: "reset", duration: 1000 }],
  [
    "`music {mood} fade 2s volume 80%`",
    { name: "calm", fade: 2000, volume: 0.8 },
  ],
  ["`sound fade`", { name: "fade" }],
  ["`stop music fade 1s`", { channel: "music", fade: 1000 }],
  [
    '`toast "\\"{key ? "a" : "b"}\\" *x*" until dismissed`',
    { text: '"b" *x*', until: "dismissed" },
  ],
  ["`toast\u00a0“Don’t”`", { text: "Don’t" }],
])("%s", (line, args) => {
  expect(argsOf(line)).toEqual(args);
});

test.each([
  ["`shwo mio`", "unknown-command", "`show`"],
  ["`elif key`", "unknown-command", "else if"],
  ["`coins++`", "unknown-command", "coins += 1"],
  ["`bg`", "bad-command", "bg NAME"],
  ["`bg pier wiht fade`", "bad-command", "`with`"],
  ["`bg pier with disolve`", "unknown-value", "`dissolve`"],
  ["`show mio at lfet`", "unknown-value", "`left`"],
  ["`pause 5`", "bad-command", "800ms"],
  ["`music calm volume 180%`", "bad-command", "100%"],
  ['`toast "open`', "bad-command", "never closed"],
  ["`move mio`", "bad-command", "to right"],
  ["`bg peir`", "missing-asset", "`pier`"],
  ["`bg Pier`", "missing-asset", "backgrounds/pier.jpg"],
  ["`show moi`", "missing-asset", "`mio`"],
  ["Mio (smiel): Hi", "missing-asset", "`smile`"],
  ["![](pier.jpg)", "missing-asset", "backgrounds/pier.jpg"],
  ["[x](javascript:alert(1))", "bad-link", "https"],
  ["[x](my file.md)", "bad-link", "%20"],
  ["[x] (#a)", "bad-link", "no space"],
  ["Hi `n += 1`", "bad-cue", "start of a line"],
  ["Hi `style wisper` x", "unknown-value", "`whisper`"],
  ["- `n += 1` Buy\n  x", "bad-cue", "under the option"],
  ["`if key` Mio: a `else` Ren: b `end`", "bad-cue", "who speaks"],
  ["`show mio", "bad-command", "none closes"],
  ["`call` there", "bad-command", "needs a link"],
])("%s is %s", (line, code, mention) => {
  const [found, ...others] = compile(withArt(line)).diagnostics;
  expect(found).toMatchObject({ code, line: 1, severity: "error" });
  expect(`${found!.message} ${found!.hint}`).toContain(mention);
  expect(others).toEqual([]);
});

test("every error is reported in one run, at its column", () => {
  const story = [
    "Hi {nmae} and {x}",
    "",
    "- Go",
    "  `n = 1` `shwo`",
    "  > [a](#b)",
  ];
  const places = compile(story).diagnostics.map(
    ({ line, column }) => `${line}:${column}`,
  );
  expect(places).toEqual(["1:4", "1:15", "4:11", "5:5"]);
});

test("only the art that can be shown is used", () => {
  const project = compile(
    withArt("`bg pier` `show mio` `music calm`", "Mio (smile): Hi"),
  );
  const files = [...project.usedAssets.keys()].map((key) =>
    project.assets.get(key),
  );
  expect(files.sort()).toEqual([
    "backgrounds/pier.jpg",
    "characters/mio/neutral.png",
    "characters/mio/side/smile.png",
    "characters/mio/smile.png",
    "music/calm.intro.mp3",
    "music/calm.mp3",
  ]);
});

describe("a game's own command", () => {
  const reward = defineCommand({
    name: "reward",
    params: { amount: { type: "integer" }, for: { type: "text", named: true } },
    writes: ["coins"],
    check: ({ amount }) => (amount === 0 ? "Nothing is no reward." : undefined),
    apply({ amount }, { get, set }) {
      if (amount < 0) throw new Error("negative");
      set("coins", (get("coins") as number) + amount);
    },
  });
  const config = { commands: [reward] };

  test("has the syntax, checks and effect of its definition", () => {
    expect(
      statesOf(['`reward {n + 2} for "help"` `reward coins` Hi'], config)[0]!
        .vars.coins,
    ).toBe(9);
    expect(
      problems(
        ["`reward 0`", "`reward key`", "`rewrad 1`", "Hi `reward 1`"],
        config,
      ),
    ).toEqual([
      "bad-command@1",
      "wrong-type@2",
      "unknown-command@3",
      "bad-cue@4",
    ]);
  });

  test("is a fault at its line when it throws", () => {
    expect(() => statesOf(["Hi", "`reward -1`"], config)).toThrow(
      /start.md:2:1: .*negative/,
    );
  });

  test("comes from paperstage.config.ts, with nothing installed beside it", async () => {
    const dir = writeGame({
      "start.md": "`double` {coins}",
      "../paperstage.config.ts": [
        'import { defineCommand, defineGame } from "paperstage/config";',
        'const double = defineCommand({ name: "double", writes: ["coins"], apply: (_, { get, set }) => set("coins", (get("coins") as number) * 2) });',
        "export default defineGame({ commands: [double] });",
      ],
    });
    expect(transcriptOf(await loadProject(dir))).toEqual(["6", "= end"]);
  });
});
