import { expect, test } from "vitest";
import { MemoryStorage, shown } from "../saves/support.ts";
import { compile } from "../support/story.ts";
import { manySections, openPage, RIVER, yaml } from "./support.ts";

const played = () =>
  openPage(compile(RIVER)).play("Take the purse", "Wade across");

/** The player comes back to another release. */
const patched = async (files: Record<string, string>, without = "") => {
  const sources = Object.entries({ ...RIVER, ...files }).filter(
    ([name]) => name !== without,
  );
  return openPage(
    compile(Object.fromEntries(sources)),
    (await played()).storage,
  );
};

test("a chapter resumes at its first line, with the state of the last time through", async () => {
  const page = await openPage(compile(RIVER)).play("Take the purse");
  expect(await page.reached()).toEqual(["river.md", "start.md"]);
  expect(await page.resume("river.md")).toMatchObject({ outcome: "resumed" });
  expect(shown(page.player)).toBe("The river is high, and you have 5 coins.");

  await page.resume("start.md");
  await page.play("Leave it lying");
  await page.resume("river.md");
  expect(shown(page.player)).toBe("The river is high, and you have 0 coins.");
});

test("a line that a patch puts at the top of a chapter is where it resumes", async () => {
  const page = await patched({
    "river.md": RIVER["river.md"].replace(
      "# Far bank",
      "# Far bank\n\nReeds, at last.",
    ),
  });
  await page.resume("river.md#far-bank");
  expect(shown(page.player)).toBe("Reeds, at last.");
  expect(page.game.state.vars.coins).toBe(5);
});

test("a chapter follows its file and heading to other names, with no word from the writer", async () => {
  const page = await patched(
    {
      "game.yaml": yaml(["start.md", "water.md", "water.md#shore"]),
      "start.md": RIVER["start.md"].replace("river.md", "water.md"),
      "water.md": RIVER["river.md"]
        .replace("# Far bank", "# Shore")
        .replace("#far-bank", "#shore"),
    },
    "river.md",
  );
  expect(await page.reached()).toEqual([
    "start.md",
    "water.md",
    "water.md#shore",
  ]);
  await page.resume("water.md#shore");
  expect(shown(page.player)).toBe("You climb out with 5 coins.");
});

test("a new chapter under an old one's name is not reached, and does not replace its save", async () => {
  const files = {
    "game.yaml": yaml(["start.md", "river.md", "lake.md", "lake.md#far-bank"]),
    "river.md":
      "# Brook\n\nA brook comes first now.\n\n- Hop\n  [On](lake.md)\n- Skip\n  [On](lake.md)",
    "lake.md": RIVER["river.md"],
  };
  expect(await (await patched(files)).reached()).toEqual([
    "lake.md",
    "lake.md#far-bank",
    "start.md",
  ]);

  const page = await (await patched(files)).play("Leave it lying");
  await page.resume("lake.md");
  expect(shown(page.player)).toBe("The river is high, and you have 5 coins.");
});

test("a chapter that only leads elsewhere follows `renames`", async () => {
  const story = (name: string, more = "") => ({
    "game.yaml": yaml(["start.md", name], more),
    "start.md": `One.\n\n[On](${name})`,
    [name]: "`coins = 2`\n\n[On](day.md)",
    "day.md": "Day {coins}.",
  });
  const { storage } = await openPage(compile(story("a.md"))).play();
  const page = openPage(
    compile(story("b.md", "renames: [{ file: a.md, to: b.md }]")),
    storage,
  );
  await page.resume("b.md");
  expect(shown(page.player)).toBe("Day 2.");
});

test("where two chapters become one, it resumes at the first", async () => {
  const page = await patched({ "game.yaml": yaml(["start.md", "river.md"]) });
  await page.resume("river.md");
  expect(shown(page.player)).toBe("The river is high, and you have 5 coins.");
});

test("a save that cannot be loaded is refused, and kept", async () => {
  const page = await patched({
    "game.yaml": `${RIVER["game.yaml"]}saveVersion: 2`,
  });
  expect(await page.resume("river.md")).toMatchObject({
    reason: "no-migration",
  });
  expect(await page.reached()).toHaveLength(3);
});

test("the game in progress is kept, however often the player goes back", async () => {
  const page = await openPage(compile(RIVER)).play("Take the purse");
  for (let time = 0; time < 30; time++) await page.resume("start.md");
  const slots = page.saves.list();
  expect(slots.map(({ preview }) => preview!.text)).toContain(
    "A heron looks the other way.",
  );
  expect(slots.length).toBeLessThanOrEqual(6);
});

test("chapters go with an export, and an import replaces none", async () => {
  const text = (await played()).saves.exportAll();
  const page = await openPage(compile(RIVER)).play("Leave it lying");
  expect(page.saves.importAll(text)).toMatchObject({ ok: true });
  await page.resume("river.md#far-bank");
  expect(shown(page.player)).toBe("You climb out with 5 coins.");
  await page.resume("river.md");
  expect(shown(page.player)).toBe("The river is high, and you have 0 coins.");
});

test("a damaged one is passed over, and spoils no export", async () => {
  const page = await played();
  const key = [...page.storage.items.keys()].find((it) =>
    it.includes(":chapter:"),
  )!;
  page.storage.setItem(key, "{");
  expect(await page.reached()).toHaveLength(2);
  expect(
    openPage(compile(RIVER)).saves.importAll(page.saves.exportAll()),
  ).toMatchObject({ ok: true });
});

test("past the budget, the chapters entered longest ago give way", async () => {
  const budget = 20_000;
  const page = openPage(
    compile(manySections(200, 20)),
    new MemoryStorage(),
    budget,
  );
  await page.play(...Array(20 * 4).fill("#1"));
  const sizes = [...page.storage.items].flatMap(([key, text]) =>
    key.includes(":chapter:") ? text.length : [],
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(budget);
  const reached = await page.reached();
  expect(reached).toContain("part-9.md#place-180");
  expect(reached).not.toContain("part-0.md#place-0");
});
