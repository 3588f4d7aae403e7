// The stage in a real build, under a sub-path.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "../support/browser.ts";
import { buildGame, serve } from "../support/site.ts";
import { Player } from "../system/player.ts";
import { block } from "./media.ts";

const PIN = `import { OnPicture, pictureUrl } from "paperstage/ui";
export default (props) => (
  <OnPicture>
    <button style="position: absolute; left: 90%; top: 50%; width: 10%" onClick={() => props.done()}>
      <img src={pictureUrl("props/pin")} alt="Pin" width="20" />
    </button>
  </OnPicture>
);`;

test("a component lies on the picture, a caption is read out, and a save keeps its layers", async ({
  page,
}) => {
  const site = await buildGame({
    "game.yaml": [
      "id: test",
      "pictures: [props/pin]",
      "characters:",
      "  mio: { name: Mio, layers: { body: coat, cheeks: none }, portrait: [0, 0, 100, 50] }",
    ],
    "start.mdx": [
      'import Pin from "./pin.tsx";',
      "",
      '`bg town` `caption "Three days later"`',
      "",
      "`show mio` Mio (blush): Where to?",
      "",
      "<Pin />",
      "",
      "Mio (-blush): There.",
    ],
    "pin.tsx": PIN,
    "backgrounds/town.svg": block("navy", 1920, 1080),
    "props/pin.svg": block("red", 20, 20),
    "characters/mio/body/coat.svg": block("green"),
    "characters/mio/cheeks/blush.svg": block("pink"),
  });
  const scripts = readdirSync(path.join(site, "_astro")).map((name) =>
    readFileSync(path.join(site, "_astro", name), "utf8"),
  );
  // Of weather, blinking and keyframes, which this game does without.
  expect(scripts.join()).not.toMatch(
    /stage-fall|"data-blink"|`data-blink`|parseEase\(\w+\[/,
  );

  const server = await serve(site, "/some/where/");
  await page.setViewportSize({ width: 390, height: 720 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(server.url);
  const player = new Player(page);
  await player.start();
  await player.sees("Three days later");
  const caption = (await page.locator("[data-message]").boundingBox())!;
  expect(caption.y).toBeLessThan(420);

  await player.next();
  await player.press("q");
  await player.next();
  const pin = page.getByRole("button", { name: "Pin" });
  await expect
    .poll(async () => Math.round((await pin.boundingBox())!.x))
    .toBe(351);
  await expect(pin.locator("img")).toHaveJSProperty("naturalWidth", 20);
  await pin.click();
  await player.sees("Mio: There.");
  await expect(page.locator(".scene")).not.toHaveAttribute("data-bars");

  const layers = page.locator(":is([data-figure=mio], .portrait) img");
  await expect(layers).toHaveCount(2);
  await player.click("Load", /^Quick/);
  await player.sees("Mio: Where to?");
  await expect(layers).toHaveCount(4);
  await page.close();
  await server.stop();
});
