import { cpSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import {
  expect,
  test,
  failsOnPurpose,
  UNREACHABLE,
} from "../support/browser.ts";
import { newFolder, writeFiles } from "../support/game.ts";
import { buildGame, buildSample, serve } from "../support/site.ts";
import { longStory } from "../support/long-story.ts";

const DECLARATIONS = `functions:
  tier(points): 'points > 5 ? "close" : "cold"'
motions:
  sway: { loop: true, steps: [{ rotate: 3, time: 1s }, { rotate: -3, time: 1s }] }
vars:
  rate: 1.5
  word: ""
  suit: { type: list, default: [ace, two] }
  love: { type: map, default: { tam: 0 } }
`;
const LOGIC = [
  '`add "three" to suit` `shuffle suit` `love["tam"] += round(rate * 2)`',
  "`for card in suit`",
  "`word = capitalize(card) + fixed(rate, 1) + tier(minutes)`",
  "`end`",
  "`draw dawn` `weather rain` `show tam` `motion tam sway`",
  "Once a year",
];

/** The sample has the stage and the kit. This one also needs each kind of logic before its first line. */
async function buildWithLogic() {
  const dir = newFolder();
  const sample = path.dirname(await buildSample());
  for (const name of ["content", "paperstage.config.ts", ".paperstage"])
    cpSync(path.join(sample, name), path.join(dir, name), { recursive: true });
  const read = (file) => readFileSync(path.join(dir, "content", file), "utf8");
  const start = read("start.md").replace("Once a year", LOGIC.join("\n\n"));
  return buildGame(
    writeFiles(dir, {
      "game.yaml": read("game.yaml").replace(/^vars:\n/m, DECLARATIONS),
      "start.md": `${start}\n# Dawn\n\n\`event dawn weight 2\`\n\n\`rate += 1\`\n`,
    }),
  );
}

const GAMES = {
  "the sample, with logic": buildWithLogic,
  "10,000 words": () => buildGame(longStory(10_000)),
  "1,000,000 words": () => buildGame(longStory(1_000_000)),
};

for (const [name, build] of Object.entries(GAMES))
  test(`the first line of ${name} takes one request of at most 50 kB`, async ({
    page,
  }) => {
    const site = await build();
    const html = readFileSync(path.join(site, "index.html"), "utf8");
    expect(gzipSync(html).length).toBeLessThanOrEqual(50_000);
    expect(readdirSync(site, { recursive: true }).length).toBeLessThan(500);

    // The scripts are held back until Start has been pressed, and no other request is ever answered.
    const server = await serve(site);
    const pressed = Promise.withResolvers();
    server.intercept = ({ url }, response) => {
      if (url !== "/") return true;
      const scripts = html.search(/<script[^>]* id="paperstage-scripts"/);
      response.setHeader("Content-Type", "text/html");
      response.write(html.slice(0, scripts));
      void pressed.promise.then(() => response.end(html.slice(scripts)));
      return true;
    };
    await page.goto(server.url, { waitUntil: "commit" });
    await page.getByRole("button", { name: "Start" }).click();
    pressed.resolve();
    await expect(page.locator("[data-message]")).toContainText(/\w{4}/);
    await expect(page.locator("[data-message]")).toBeVisible();
    failsOnPurpose(UNREACHABLE);
    await server.stop();
  });
