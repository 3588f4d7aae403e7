import { expect, test } from "vitest";
import { loadOptions } from "../../../plugins/analysis/saves/load-options.ts";
import { readMetaVars } from "../../../src/saves/storage/store.ts";
import {
  compile,
  MemoryStorage,
  openTab,
  playTo,
  resume,
  saveOf,
  start,
} from "../support.ts";
import { NEW_CHOICE, RELOCATED, saved } from "./patching.ts";

const yaml = (parts: object) => JSON.stringify({ id: "test", ...parts });

test("a save follows declared renames through a patch that leaves nothing else to go by", async () => {
  const load = saved(
    {
      "game.yaml": yaml({
        vars: { pay: 0 },
        characters: { mio: { vars: { trust: 0 } } },
      }),
      "start.md": [
        "`bg pier` `show mio smile` `call` [a](inn.md)",
        "The day ends.",
        'It was {visits("inn.md#bar")}.',
      ],
      "inn.md": [
        "---",
        "vars: { tab: 0 }",
        "---",
        "# Bar",
        "`pay = 50` `mio.trust = 2` `tab = 7`",
        "One.",
      ],
      ...{
        "backgrounds/pier.png": "",
        "characters/mio/smile.png": "",
        "characters/mio/calm.png": "",
      },
    },
    "The day ends.",
  );
  const loaded = await load({
    "game.yaml": yaml({
      vars: { gold: 0 },
      characters: { mia: { vars: { trust: 0 } } },
      renames: [
        { variable: "pay", to: "wages" },
        { variable: "wages", to: "gold" },
        { character: "mio", to: "mia" },
        { file: "inn.md", to: "town/tavern.md" },
        { section: "town/tavern.md#bar", to: "town/tavern.md#counter" },
        { asset: "backgrounds/pier", to: "backgrounds/sea/jetty" },
        { asset: "characters/mia/smile", to: "characters/mia/grin" },
      ],
    }),
    "start.md": [
      ...NEW_CHOICE,
      "`call` [a](town/tavern.md)",
      "The day ends.",
      'It was {visits("town/tavern.md#counter")}.',
    ],
    "town/tavern.md": [
      "---",
      "vars: { tab: 0 }",
      "---",
      "# Counter",
      "All new.",
      "`gold += 1` `mia.trust += 1` `tab += 1`",
    ],
    ...{
      "backgrounds/sea/jetty.png": "",
      "characters/mia/grin.png": "",
      "characters/mia/calm.png": "",
    },
  });
  expect(loaded).toMatchObject({
    ...RELOCATED,
    rest: ["The day ends.", "It was 1."],
  });
  expect(loaded.player.state).toMatchObject({
    vars: { gold: 50, "mia.trust": 2, "town/tavern.md:tab": 7 },
    screen: {
      background: { name: "sea/jetty" },
      figures: [{ name: "mia" }],
      looks: { mia: { face: "grin" } },
    },
  });
});

test("a variable that is deleted from a renamed file does not go to another", async () => {
  const counter = (name: string) => [
    "---",
    `vars: { ${name}: 0 }`,
    "---",
    `\`${name} += 1\` Counted {${name}}.`,
  ];
  const load = saved(
    {
      "start.md": ["`call` [a](a.md)", "Here.", "[b](b.md)"],
      "a.md": counter("score"),
      "b.md": counter("score"),
    },
    "Here.",
  );
  const { changed, player } = await load({
    "game.yaml": yaml({ renames: [{ file: "a.md", to: "c.md" }] }),
    "start.md": ["`call` [a](c.md)", "Here.", "[b](b.md)"],
    "c.md": "Not counted.",
    "b.md": counter("score"),
  });
  expect([changed, player.state.vars]).toEqual([["c.md:score"], {}]);
});

test("a name can be used again, since a save skips the renames made before it", async () => {
  const game = (...first: string[]) =>
    compile({
      "game.yaml": yaml({
        vars: { pay: 0, gold: 0 },
        renames: [{ variable: "pay", to: "gold" }],
      }),
      "start.md": [...first, "`pay = 1` `gold = 2`", "Here."],
    });
  const text = saveOf(playTo(start(game()), "Here."));
  const after = game(...NEW_CHOICE);
  expect(
    (await resume(text, after, loadOptions(after))).player.state.vars,
  ).toEqual({ pay: 1, gold: 2 });
});

test("stored meta and unlocked pictures follow too", () => {
  const storage = new MemoryStorage();
  const game = (flag: string, picture: string, renames: object[] = []) =>
    compile({
      "game.yaml": yaml({ meta: { [flag]: false }, renames }),
      "start.md": [`\`bg ${picture}\` \`meta.${flag} = true\``, "Here."],
      [`backgrounds/${picture}.png`]: "",
    });
  playTo(openTab(game("cleared", "pier"), storage).player, "Here.");
  const renames = [
    { variable: "meta.cleared", to: "meta.won" },
    { asset: "backgrounds/pier", to: "backgrounds/jetty" },
  ];
  const { store, saves } = openTab(game("won", "jetty", renames), storage);
  expect(readMetaVars(store)).toEqual({ "meta.won": true });
  expect(saves.meta.seen("assets")).toContain("backgrounds/jetty");
});
