// The game that the tests of storage share, and what a player does on its Save and Load screens.
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, test as base } from "../../support/browser.ts";
import { sharedFolder } from "../../support/scratch.ts";
import { buildGame, serve, type Server } from "../../support/site.ts";
import { Player } from "../../system/player.ts";

const story = (cost: number, second = "Two.") => [
  "One.",
  second,
  "- Pay",
  `  \`coins -= ${cost}\` \`add "paid" to meta.found\``,
  "- Refuse",
  '  `add "refused" to meta.found`',
  "",
  "Left: {coins}.",
  "Found: {meta.found.size}.",
  "The end is near.",
  "# Deck",
  "`laps += 1` Lap {laps}.",
  "- [Walk](#deck)",
  "- Land",
  "  `ending ashore`",
];
const yaml = (id: string) =>
  `id: ${id}\nvars: { coins: 3, laps: 0 }\nmeta: { found: [] }`;

const GAMES = {
  first: { "game.yaml": yaml("ferry"), "start.md": story(1) },
  patched: {
    "game.yaml": yaml("ferry"),
    "start.md": ["Zero.", ...story(2, "Two, or so.")],
  },
  losing: {
    "game.yaml": "id: ferry\nmeta: { found: [] }",
    "start.md": [
      "One.",
      "- Wave",
      "  Hi.",
      "- Nod",
      "",
      "Two.",
      "Left: none.",
      "Found: {meta.found.size}.",
      "The end is near.",
      "`ending ashore`",
    ],
    "../title.tsx": `export default ({ system }) => <div class="layer page">
      <button onClick={() => system.start({ onExit: { ashore: "thanks" } })}>By name</button>
      <button onClick={() => system.start({ onExit: () => system.goto("thanks") })}>By function</button>
      <button onClick={() => system.load()}>Continue</button>
    </div>;`,
    "../thanks.tsx": "export default () => <h1>Thanks</h1>;",
    "../paperstage.config.ts": `export default {
      screens: { title: { component: () => import("./title.tsx"), leadsTo: ["game", "thanks"] } },
      modes: { thanks: { kind: "page", component: () => import("./thanks.tsx") } },
    };`,
  },
  other: { "game.yaml": yaml("ferry-2"), "start.md": story(1) },
  migrated: {
    "game.yaml": "id: ferry\nsaveVersion: 2\nmeta: { deeds: [] }",
    "start.md": "Deeds: {meta.deeds}.",
    "../paperstage.config.ts": `export default { migrations: { 2({ vars }) { vars["meta.deeds"] = vars["meta.found"]; } } };`,
  },
};

export const site = (name: keyof typeof GAMES) =>
  sharedFolder(`saves-${name}`, () => buildGame(GAMES[name]));

export const test = base.extend<{
  server: Server;
  open: (page?: Page, url?: string) => Promise<Player>;
}>({
  serviceWorkers: "block",
  reducedMotion: "reduce",
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async server({}, use) {
    const server = await serve(await site("first"));
    await use(server);
    await server.stop();
  },
  async open({ context, server }, use) {
    const errors: Error[] = [];
    context.on("weberror", (error) => errors.push(error.error()));
    await use(async (page, url = server.url) => {
      page ??= await context.newPage();
      await page.goto(url);
      return new Player(page);
    });
    expect(errors).toEqual([]);
  },
});

export const slot = (player: Player, number: number) =>
  player.page.getByRole("button", { name: new RegExp(`^Slot ${number}\\b`) });
export const stored = (page: Page) =>
  page.evaluate(() => ({ ...localStorage }));

export async function close(player: Player) {
  await expect(player.dialog(/Overwrite|Replace/)).toHaveCount(0);
  await player.press("Escape");
  await expect(player.page.getByRole("dialog")).toHaveCount(0);
}

export async function save(player: Player, number: number, line: string) {
  await player.click("Save");
  await slot(player, number).click();
  await expect(slot(player, number)).toContainText(line);
  await close(player);
}

export async function load(player: Player, number: number) {
  await player.click("Load");
  await slot(player, number).click();
}

export async function download(
  player: Player,
  button = player.button("Export"),
) {
  const [file] = await Promise.all([
    player.page.waitForEvent("download"),
    button.click(),
  ]);
  return readFile(await file.path(), "utf8");
}

export async function upload(player: Player, text: string) {
  const [chooser] = await Promise.all([
    player.page.waitForEvent("filechooser"),
    player.click("Import"),
  ]);
  await chooser.setFiles({
    name: "saves.json",
    mimeType: "application/json",
    buffer: Buffer.from(text),
  });
}
