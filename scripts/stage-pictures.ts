// Takes the pictures of docs/stage.md, by playing its forms with the sample's art: node scripts/stage-pictures.ts
import { cpSync, mkdirSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { findChromium } from "../plugins/analysis/testing/chromium.ts";
import { newFolder, writeFiles } from "../tests/support/game.ts";
import { buildGame, ROOT, serve } from "../tests/support/site.ts";

const WIDE = { width: 960, height: 540 };
const UPRIGHT = { width: 390, height: 720 };
const HEIGHT = 180;

const GAME = `
id: stage-pictures
characters:
  ida:
    name: Ida
    layers: { outfit: cardigan, cheeks: none, eyes: neutral, brows: neutral, spectacles: round, mouth: neutral }
  tam: { name: Tam, layers: { body: oilskin, eyes: neutral, brows: neutral, mouth: neutral } }
  heron: { name: Mr Sallow, layers: { body: tailcoat, jaw: closed, head: neutral, eye: neutral } }
  nell:
    name: Nell
    layers: { stamp: plait, eyes: neutral, brows: neutral, mouth: neutral }
    portrait: [0%, 0%, 100%, 100%]
motions:
  lean: { loop: true, steps: [{ rotate: 9 }, { rotate: 9, time: 1s }] }
`;

const PETAL = `<svg xmlns="http://www.w3.org/2000/svg" width="50" height="50"><path d="M4 46C0 10 24 2 46 4C48 30 36 50 4 46Z" fill="#ffd3dc"/></svg>`;

const SHOTS: [name: string, line: string, viewport?: typeof WIDE][] = [
  ["layers-default", "`bg post-office` `show ida` Ida: Good evening."],
  ["layers-changed", "Ida (coat smile blush): Good evening."],
  ["portrait", "`bg flood` Nell (tender): Off you go, then."],
  [
    "together",
    "`bg harbour` `show ida at left` `show heron` `show tam at right` Ida & Tam: Go!",
  ],
  ["upright", "Ida: After you.", UPRIGHT],
  [
    "placed",
    "`bg post-office` `show tam at 50% 40% scale 0.6 rotate 10 flip opacity 80%` Up in the air.",
  ],
  ["prop", "`hide all` `show bell` Exhibit A."],
  ["motion", "`bg sands` `show tam grin` `motion tam lean` Tam: Windy!"],
  ["caption", '`bg dawn` `caption "Three days later"`'],
  ["cover", "`bg harbour` The middle.", UPRIGHT],
  ["focus", "`bg harbour focus 10% 50%` The houses.", UPRIGHT],
  ["contain", "`bg harbour contain` All of it.", UPRIGHT],
  ["cg", "`cg rope` She takes hold."],
  ["cg-variant", "`cg rope/answered` A small tug."],
  ["pan-from", "`bg tower` `camera pan to bottom 0s` From the door…"],
  ["pan-to", "`camera pan to top 0s` …to the top."],
  ["particles", "`bg sands` `weather petals density 70%` Spring."],
];

const dir = newFolder();
for (const folder of ["backgrounds", "characters", "cgs"])
  cpSync(
    path.join(ROOT, "content", folder),
    path.join(dir, "content", folder),
    { recursive: true },
  );
const bell = await sharp(path.join(ROOT, "content/tables/reading/bell.svg"))
  .resize({ height: 560 })
  .png()
  .toBuffer();
writeFiles(dir, {
  "game.yaml": GAME,
  "start.md": SHOTS.map(([, line]) => line),
  "particles/petals.svg": PETAL,
  "props/bell.png": bell,
});

const server = await serve(await buildGame(dir));
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(server.url);
await page.getByRole("button", { name: "Start" }).click();
await page.locator("[data-figure]").waitFor({ state: "attached" });
mkdirSync(path.join(ROOT, "docs/stage"), { recursive: true });
for (const [name, , viewport = WIDE] of SHOTS) {
  await page.setViewportSize(viewport);
  // Longer than any line's reveal and transition.
  await page.waitForTimeout(2000);
  await sharp(await page.screenshot())
    .resize({ height: viewport === WIDE ? HEIGHT : HEIGHT * 1.5 })
    .webp({ quality: 75 })
    .toFile(path.join(ROOT, `docs/stage/${name}.webp`));
  await page.keyboard.press("Enter");
}
await browser.close();
await server.stop();
