// One game in English, Japanese and Arabic, with a font and recordings.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { test as base, expect } from "../support/browser.ts";
import { block, silentMp3 } from "../stage/media.ts";
import { writeFiles, writeGame } from "../support/game.ts";
import { sharedFolder } from "../support/scratch.ts";
import { buildGame, serve, type Server } from "../support/site.ts";
import { Player } from "../system/player.ts";
import { extract, fill, FONT, idOf, TABLE } from "./translator.ts";

export async function writeFerry() {
  const dir = writeGame({
    "game.yaml": [
      "id: ferry",
      "title: The Ferry",
      "description: A crossing.",
      "characters: { mio: Mio }",
      "vars: { player: Sam }",
      "descriptions: { backgrounds/pier: A pier }",
      "fonts: { text: fonts/sans.ttf }",
    ],
    "fonts/sans.ttf": FONT,
    "backgrounds/pier.svg": block("teal"),
    "tables/cards.yaml": TABLE,
    "start.md": [
      "`bg pier`",
      "The tide is out.",
      "Mio: You came `pause` at last.",
      "Mio: Well?",
      "",
      "- Stay",
      "",
      "  Nobody translated this.",
      "- Go",
      "",
      '`input player "Name?"`',
      "Bye, {player}.",
      "`play cards`",
      "[On](far.md)",
    ],
    "far.md": ["The far shore.", "`ending far`"],
  });
  const rows = [
    ["The Ferry", "渡し船", "العبّارة"],
    ["A crossing.", "船旅。", "عبور."],
    ["Mio", "ミオ", "ميو"],
    ["A pier", "桟橋", "رصيف"],
    ["The tide is out.", "{潮|しお}が引いた。", "انحسر البحر."],
    [
      "You came `pause` at last.",
      "やっと`pause`来たね。",
      "جئت `pause` أخيرًا.",
    ],
    ["Well?", "どうする？", "Sam، ماذا الآن؟"],
    ["Stay", "残る", "البقاء"],
    ["Stand up", "席を立つ", "النهوض"],
    ["The far shore.", "向こう岸。", "الضفة البعيدة."],
  ];
  for (const [at, code] of ["ja", "ar"].entries()) {
    await extract(dir, code);
    await fill(
      dir,
      Object.fromEntries(rows.map((row) => [row[0], row[at + 1]])),
      code,
    );
  }
  const id = await idOf(dir, "Well?");
  return writeFiles(dir, {
    [`voice/en/${id}.mp3`]: VOICES.en,
    [`voice/ja/${id}.mp3`]: VOICES.ja,
  });
}

/** The log's name is in the player's language. */
class Reader extends Player {
  get log() {
    return this.page.getByRole("log", { name: /^(Story|物語|القصة)$/ });
  }
}

/** They ship byte for byte. */
export const VOICES = { en: silentMp3(5000), ja: silentMp3(6000) };
const ferrySite = () =>
  sharedFolder("ferry", async () => buildGame(await writeFerry()));

export const test = base.extend<{ server: Server; player: Player }>({
  serviceWorkers: "block",
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  async server({}, use) {
    const server = await serve(await ferrySite());
    await use(server);
    await server.stop();
  },
  async player({ page }, use) {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(new Reader(page));
    expect(errors).toEqual([]);
  },
});

export const html = (page: Page) => page.locator("html");

export async function downloaded({ requests }: Server, extension: string) {
  const site = await ferrySite();
  return [...new Set(requests)]
    .filter((url) => url.endsWith(extension))
    .map((url) => readFileSync(site + url));
}
