import { describe, expect, test } from "vitest";
import { analyse } from "../../plugins/analysis/check/analyse.ts";
import { judgeUnlocks } from "../../plugins/analysis/check/unlocks.ts";
import {
  unreadVariables,
  unusedAssets,
} from "../../plugins/analysis/check/unused.ts";
import {
  describeStatus,
  followUnlocks,
} from "../../plugins/analysis/headless/asides.ts";
import { Player } from "../../plugins/analysis/headless/player.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { collectionsOf } from "../../plugins/compiler/project/collections.ts";
import { featuresOf } from "../../plugins/compiler/screens/features.ts";
import { screensOf } from "../../plugins/compiler/screens/built-in.ts";
import { inLanguage } from "../../plugins/compiler/translate/in-language.ts";
import { Meta } from "../../src/saves/storage/meta.ts";
import { migrateMeta } from "../../src/saves/storage/migrate-meta.ts";
import { openStore } from "../../src/saves/storage/store.ts";
import { defineCommand } from "../../src/story/command.ts";
import { readLines, resume, saveOf, start } from "../saves/support.ts";
import { compile, problems } from "../support/story.ts";
import { translatedGame } from "../translate/translator.ts";
import { errors, lines, story as withItems } from "./support.ts";

const MORE = `
glossary:
  neap: { name: Neap tide, text: The smallest tide. }
achievements:
  dry-feet: { name: Dry feet, text: Cross without a splash., secret: true }
meters:
  mio.trust: { name: Trust, hud: true }
titleScreen: { notice: A flood. }
credits: [By us.]
`;
const story = (start: string[], yaml = MORE, files = {}) =>
  withItems(start, yaml, files);

/** Plays with a store that starts empty. */
function unlocking(project, store = openStore("test", null)) {
  const meta = new Meta(store, project.game);
  const player = new Player(project);
  player.subscribe((commit) => meta.note(commit));
  return { player, meta, store };
}

describe("a term", () => {
  test("reads as its words, also alone on a line and in an option", () => {
    const start = [
      "At [*low* water](term:neap).",
      "[Neaps](term:neap)",
      "- [Ask](term:neap)",
      "  Hm.",
    ];
    expect(lines(story(start), ["Ask"])).toEqual([
      "At low water.",
      "Neaps",
      "? Ask",
      "Hm.",
    ]);
  });

  test("is unlocked by the line that shows it, and not by words that a condition left out", () => {
    const start = ["One `if false`[x](term:neap)`end`.", "[Two](term:neap)."];
    const { player, meta } = unlocking(compile(story(start)));
    player.advance();
    expect(meta.seen("terms")).toEqual([]);
    player.advance();
    expect(meta.seen("terms")).toEqual(["neap"]);
  });
});

describe("an achievement", () => {
  const project = compile(story(["One.", "`achieve dry-feet` Two."]));

  test("outlasts a rewind and an old save, and is announced once", async () => {
    const { player, meta, store } = unlocking(project);
    const old = saveOf(readLines(start(project), 1));
    player.walk();
    player.rewind(1);
    player.restore((await resume(old, project)).history);
    expect(meta.seen("achievements")).toEqual(["dry-feet"]);
    player.walk();
    expect(meta.earned).toEqual(["dry-feet"]);

    const later = unlocking(project, store);
    later.player.walk();
    expect(later.meta.earned).toEqual([]);
  });

  test("outlasts what another tab writes without knowing of it, and a migration", () => {
    const { player, meta, store } = unlocking(project);
    player.walk();
    const [ours, theirs] = [store.read("seen"), '{"endings":["other"]}'];
    store.write("seen", theirs);
    meta.reconcile("seen", theirs, ours);
    expect(meta.seen("achievements")).toEqual(["dry-feet"]);

    const game = { ...project.game, saveVersion: 2 };
    const migrations = { 2: (old) => void (old.seen = { endings: [] }) };
    const { seen } = migrateMeta([], (key) => store.read(key), {
      game,
      migrations,
    });
    expect(JSON.parse(seen)).toMatchObject({
      endings: [],
      achievements: ["dry-feet"],
    });
  });
});

test("the checker names what can never be unlocked", async () => {
  const start = ['`if bag.has("key")` `achieve dry-feet`', "Hi."];
  const judge = async (sources) =>
    judgeUnlocks((await analyse(compile(sources))).survey);
  const diagnostics = await judge(story(start));
  expect(diagnostics.map(({ code, hint }) => `${code}: ${hint}`)).toEqual([
    expect.stringMatching(/^never-unlocked: Loosen .*achieve dry-feet/),
    expect.stringMatching(/^never-unlocked: Write .*term:neap/),
  ]);
  const whole = story(["[Hi](term:neap) `achieve dry-feet`."]);
  expect(await judge(whole)).toEqual([]);
});

test("a meter and the inventory read their variables", () => {
  const unread = unreadVariables(compile(story(["Hi."])));
  expect(unread.map(({ message }) => message)).toEqual([
    "Nothing reads the variable `shown`.",
  ]);
});

test.each([
  ["`achieve dry-feat`", "`dry-feet`"],
  ["`achieve`", "bad-command"],
  ["At [low](term:nep).", "`neap`"],
  ["At [low](term: neap).", "bad-link"],
  ["At [low] (term:neap).", "bad-link"],
  ["`page phoen`", "`phone`"],
  ["`page phone as moi`", "`mio`"],
  ["`page letter`", "No quote follows"],
  ["`page letter` Dear you.", "No quote follows"],
  ["Then `credits` roll.", "bad-cue"],
])("%s is refused at its line", (line, message) => {
  expect(errors(story(["Hi.", line]))).toMatch(/^[\w-]+@2: [^\n]*$/);
  expect(errors(story(["Hi.", line]))).toContain(message);
});

test.each([
  ["meters: { mio.trsut: Trust }", "`mio.trust`"],
  ["meters: { player: Name }", "wrong-type"],
  ["meters: { mio.trust: { name: T, min: 5 } }", "from 5 to 5"],
  ["meters: { mio.trust: { name: T, if: player } }", "true or false"],
  ["inventory: [bga]", "`bag`"],
  ["inventory: shown", "`of: items`"],
  ["achievements: { a: { name: A, secert: true } }", "secret"],
  ["glossary: { a: { name: A, picture: lgoo } }", "`logo`"],
  ["titleScreen: { splash: [logo, studio] }", "studio"],
])("game.yaml with %s is refused", (yaml, message) => {
  expect(
    errors(story(["Hi."], yaml, { "props/logo.svg": "<svg/>" })),
  ).toContain(message);
});

test("a picture that game.yaml names is found in any folder, and ships as a prop", () => {
  const yaml = "titleScreen: { logo: logo, splash: [studio, art/mark.svg] }";
  const files = {
    "props/logo.svg": "",
    "logo.svg": "",
    "backgrounds/studio.svg": "",
    "art/mark.svg": "",
  };
  const project = compile(story(["Hi."], yaml, files));
  expect([...project.usedAssets.keys()]).toEqual([
    "props/logo",
    "props/~/backgrounds/studio.svg",
    "props/~/art/mark.svg",
  ]);
  expect(unusedAssets(project)).toEqual([]);
});

test("names, texts and the notice are in game.po, and a line unlocks its terms in any language", async () => {
  const sources = [
    "A torn letter",
    "Half an address.",
    "Neap tide",
    "The smallest tide.",
    "Dry feet",
    "Cross without a splash.",
    "Trust",
    "A flood.",
  ];
  const dir = await translatedGame(story(["At [low water](term:neap)."]), {
    ...Object.fromEntries(sources.map((it) => [it, it.toUpperCase()])),
    "At [low water](term:neap).": "À marée basse.",
  });
  const project = inLanguage(await loadProject(dir), "fr");
  const told = JSON.stringify([
    collectionsOf(project),
    project.gameFile.titleScreen,
  ]);
  for (const source of sources) expect(told).toContain(source.toUpperCase());

  const { player, meta } = unlocking(project);
  player.walk();
  expect(meta.seen("terms")).toEqual(["neap"]);
});

test("the terminal tells of unlocks, the credits, the bag and the meters", () => {
  const start = [
    '`add "letter" to bag` `achieve dry-feet` [A](term:neap).',
    "[B](term:neap).",
    "`credits`",
  ];
  const project = compile(story(start));
  const [player, unlocksOf, told] = [
    new Player(project),
    followUnlocks(project),
    [] as string[],
  ];
  player.subscribe((commit) => told.push(...unlocksOf(commit)));
  expect(describeStatus(project, player.walk())).toBe(
    "  A torn letter: Half an address.\n  Trust: 2 / 5",
  );
  expect(told).toEqual([
    "[Achievement] Dry feet: Cross without a splash.",
    "[Glossary] Neap tide: The smallest tide.",
    "Untitled",
    "By us.",
  ]);
});

test("a game's own commands and modes win", () => {
  const commands = ["achieve", "page", "credits"].map((name) =>
    defineCommand({ name }),
  );
  const modes = {
    inventory: { kind: "game-overlay", component: async () => {} },
  };
  const sources = story(["`achieve` `page` `credits` Hi."]);
  expect(problems(sources, { commands })).toEqual([]);
  const project = compile(sources, { commands, modes });
  expect(featuresOf(project)).toMatchObject({ roll: false, bag: false });
  expect(screensOf(project)).not.toHaveProperty("inventory");
});
