// What the checker says of `meta` is held against the page's own storage, across playthroughs.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { analyse } from "../../../plugins/analysis/check/analyse.ts";
import type { Project } from "../../../plugins/compiler/project/project.ts";
import { readMetaVars } from "../../../src/saves/storage/store.ts";
import { compile, MemoryStorage, openTab } from "../support.ts";
import { load, read, type Tab } from "./tabs.ts";

const META = `id: test
meta:
  a: false
  first: true
  lives: { default: 2, min: 0, max: 2 }
  best: { default: 2, merge: min }
  bag: []`;
const WRITES = [
  ...[
    "meta.a = true",
    "meta.a = false",
    "meta.first = false",
    "meta.first = true",
  ],
  ...["meta.lives -= 1", "meta.lives += 1", "meta.best = 1", "meta.best = 3"],
  ...['add "x" to meta.bag', 'remove "x" from meta.bag'],
];
const TESTS = [
  ...[
    "meta.a",
    "!meta.a",
    "meta.first",
    "!meta.first",
    "meta.lives == 0",
    "meta.lives == 2",
  ],
  ...["meta.best == 1", "meta.best == 3", 'meta.bag.has("x")'],
];
const some = (items: string[]) =>
  fc.array(fc.constantFrom(...items), { minLength: 1, maxLength: 2 });
const four = <T>(item: fc.Arbitrary<T>) =>
  fc.array(item, { minLength: 4, maxLength: 4 });

/** Its endings depend only on the `meta` that a playthrough begins with. */
function storyOf(tests: string[][], writes: string[][]) {
  const choice = (options: string[][]) => [
    "Well?",
    ...options.flatMap((code, at) => [
      `- Option ${at}`,
      `  \`${code.join("` `")}\` Done.`,
    ]),
    "",
  ];
  return compile({
    "game.yaml": META,
    "start.md": [
      "Well?",
      ...tests.flatMap((parts, at) => [
        `- \`if ${parts.join(" && ")}\` e${at}`,
        `  \`ending e${at}\``,
      ]),
      "- Play",
      "",
      ...choice(writes.slice(0, 2)),
      ...choice(writes.slice(2)),
    ],
  });
}

function newGame(project: Project, storage: MemoryStorage, seed = 1) {
  const tab = read(openTab(project, storage, {}, seed), 2);
  const offered = tab.player.state.rest.options.map(({ text }) => text);
  tab.player.choose("Play");
  return { ...tab, offered: offered as string[] };
}

function goOn({ player }: Tab, option: number) {
  while (player.canAdvance) player.advance();
  if (player.state.rest.type !== "choice") return;
  player.choose(`#${Math.min(1 + option, player.state.rest.options.length)}`);
}

/** The endings that playthroughs one after another open, with Export and Import between devices. */
function offeredInTurn(project: Project) {
  const offered = new Set<string>();
  const stores = new Map<string, string>();
  function keep({ store, saves }: Tab) {
    const vars = readMetaVars(store);
    const key = Object.entries(project.game.vars).map(
      ([name, it]) => vars[name] ?? it.default,
    );
    stores.set(
      JSON.stringify(key),
      stores.get(JSON.stringify(key)) ?? saves.exportAll(),
    );
  }
  function open(...files: string[]) {
    const storage = new MemoryStorage();
    const { saves } = openTab(project, storage);
    for (const file of files) saves.importAll(file);
    return newGame(project, storage);
  }
  keep(open());
  for (const file of stores.values()) {
    for (const route of [0, 1, 2, 3]) {
      const tab = open(file);
      for (const ending of tab.offered) offered.add(ending);
      for (const option of [route >> 1, route & 1]) {
        goOn(tab, option);
        keep(tab);
      }
    }
    for (const other of stores.values()) keep(open(file, other));
  }
  return offered;
}

/** The same for one player with two tabs, who also saves, loads and goes back. */
async function offeredAtRandom(project: Project, moves: number[]) {
  const storage = new MemoryStorage();
  const tabs = [newGame(project, storage), newGame(project, storage, 2)];
  const offered = new Set<string>();
  tabs[0].saves.save("1", tabs[0].game);
  for (const [count, move] of moves.entries()) {
    const [tab, action] = [tabs[move & 1], move >> 1];
    if (action < 4) goOn(tab, action & 1);
    else if (action === 4) tab.saves.save("1", tab.game);
    else if (action === 5) await load(tab, "1", project);
    else if (action === 6)
      tab.player.rewind(Math.max(3, tab.game.state.steps - 3));
    else tabs[move & 1] = newGame(project, storage, 3 + count);
    for (const ending of newGame(project, storage, 0).offered)
      offered.add(ending);
  }
  return offered;
}

test("an ending is reached only if players can open it, and impossible only if they cannot", async () => {
  const verdicts = new Set<string>();
  await fc.assert(
    fc.asyncProperty(
      four(some(TESTS)),
      four(some(WRITES)),
      fc.array(fc.nat(15), { minLength: 40, maxLength: 40 }),
      async (tests, writes, moves) => {
        const project = storyOf(tests, writes);
        const inTurn = offeredInTurn(project);
        const atRandom = await offeredAtRandom(project, moves);
        for (const { id, status } of (await analyse(project)).endings) {
          if (id === "end") continue;
          verdicts.add(status);
          expect(status === "reached", id).toBe(inTurn.has(id));
          if (status === "impossible") expect(atRandom).not.toContain(id);
        }
      },
    ),
    {
      seed: Number(process.env.SEED ?? 1),
      numRuns: Number(process.env.RUNS ?? 20),
    },
  );
  expect([...verdicts]).toEqual(
    expect.arrayContaining(["reached", "impossible"]),
  );
});
