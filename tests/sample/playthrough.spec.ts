import { mergeTests } from "@playwright/test";
import {
  expect,
  test as storyTest,
  testEveryRoute,
} from "../../plugins/analysis/testing/index.ts";
import {
  failsOnPurpose,
  test as base,
  UNREACHABLE,
} from "../support/browser.ts";
import { buildSample, ROOT } from "../support/site.ts";

const test = mergeTests(base, storyTest).extend({
  gameDir: [ROOT, { option: true, scope: "worker" }],
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern
    async ({}, use) => use(await buildSample()),
    { scope: "worker", timeout: 180_000 },
  ],
});

test.use({ viewport: { width: 640, height: 360 } });

await testEveryRoute(test, ROOT);

test("a save outlasts a reload, and the game plays to its end with the server stopped", async ({
  story,
}) => {
  await story.start();
  await story.expectPicture("harbour");
  await story.expectMusic("low-water");
  await story.choose("Wren");
  await story.expectSpeaker("Tam");
  await story.expectText("that spike in the water, Wren?");
  await story.save();
  await story.readTo("whole village");
  await story.save();

  failsOnPurpose(UNREACHABLE);
  await story.goOffline();
  await story.reload();
  await story.load();
  await story.expectText("There's a whole village under it.");
  await story.expectPicture("tam");
  await story.choose(
    "Ask who has to deliver it",
    '"I\'m ready."',
    "fair",
    "Say nothing, and hold the bag open",
    "fold",
    "Go by the wreck",
    "#timeout",
    "The bakery: a letter in pencil",
    "Go on to the tower",
    "Play him for the letter",
    "won",
    "Carry the reply home",
  );
  await story.expectEnding("signed-for");
});

test("a test starts from a scenario, and its failures name the source line", async ({
  story,
}) => {
  await story.start({ scenario: "belfry" });
  await story.expectPicture("belfry");
  await expect(story.expectSpeaker("Ida")).rejects.toThrow(
    /^content\/belfry\.md:\d+: Expected "Ida" to speak, but found the narrator\.$/,
  );
  await story.expectOptions(
    "Play him for the letter",
    "Refuse to gamble with the mail",
  );
  await expect(story.load(2)).rejects.toThrow("Nothing was saved in slot 2.");
});
