// `paperstage/testing`: Playwright tests of a story, against its built site.
import { once } from "node:events";
import { existsSync } from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import sirv from "sirv";
import { loadProject } from "../../compiler/load/load-project.ts";
import type { Project } from "../../compiler/project/project.ts";
import { PageDriver } from "./page-driver.ts";
import { planPlaythroughs } from "./playthroughs.ts";
import { StoryTest } from "./story-test.ts";

export { expect };
export { findChromium } from "./chromium.ts";
export { storyConfig } from "./config.ts";
export type { StartOptions, View } from "./driver.ts";
export { openStory } from "./headless.ts";

interface Host {
  url: string;
  stop(): void;
}

export class BrowserStory extends StoryTest {
  private readonly page: Page;
  private readonly host: Host;

  constructor(project: Project, page: Page, host: Host) {
    super(project, new PageDriver(page, host.url, project));
    this.page = page;
    this.host = host;
  }

  /** Opens the page afresh, on its title. */
  async reload(): Promise<void> {
    await this.page.goto(this.host.url);
  }

  /** Waits until the whole game is stored, then stops the server and cuts the network. */
  async goOffline(): Promise<void> {
    if (this.page.url() === "about:blank") await this.reload();
    await this.page
      .locator("html[data-offline=ready]")
      .waitFor({ state: "attached" });
    this.host.stop();
    await this.page.context().setOffline(true);
  }
}

export interface StoryOptions {
  /** The folder that holds content/. By default the one that Playwright runs in. */
  gameDir: string;
}

interface WorkerFixtures extends StoryOptions {
  /** The built site's folder. By default dist/ in `gameDir`. */
  site: string;
  storyProject: Project;
}

export const test = base.extend<{ story: BrowserStory }, WorkerFixtures>({
  gameDir: [".", { option: true, scope: "worker" }],
  site: [
    ({ gameDir }, use) => use(path.join(gameDir, "dist")),
    { scope: "worker" },
  ],
  storyProject: [
    async ({ gameDir }, use) => use(await loadProject(gameDir)),
    { scope: "worker" },
  ],

  async story({ page, site, storyProject }, use) {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    // Time runs as usual, but a timed choice can be made to run out at once.
    await page.clock.install();
    // The game then skips its animations, and ends on the same pictures.
    await page.emulateMedia({ reducedMotion: "reduce" });
    const host = await serve(site);
    await use(new BrowserStory(storyProject, page, host));
    host.stop();
    expect(errors, "errors in the page").toEqual([]);
  },
});

async function serve(site: string): Promise<Host> {
  if (!existsSync(path.join(site, "index.html")))
    throw new Error(
      `There is no built game in ${site}. Use storyConfig() in playwright.config.ts, or run \`paperstage build\` first.`,
    );
  const server = http.createServer(sirv(site, { dev: true }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** What a test may take for each answer on its route, beyond Playwright's own timeout. */
const MS_PER_ANSWER = 5000;

/**
 * Declares a test for each ending, and as many more as it takes to pick every option.
 * `storyTest` may be an extension of `test`.
 */
export async function testEveryRoute(
  storyTest: typeof test = test,
  gameDir = ".",
): Promise<void> {
  const plan = await planPlaythroughs(await loadProject(gameDir));
  storyTest.describe("every route", () => {
    // Shards are made of whole files, unless the tests in them may run in parallel.
    storyTest.describe.configure({ mode: "parallel" });
    // Storing the whole game for each of them would take longer than playing it.
    storyTest.use({ serviceWorkers: "block" });
    for (const { title, route, seed, meta, ending } of plan) {
      storyTest(title, async ({ story }, info) => {
        if (info.timeout > 0)
          info.setTimeout(info.timeout + route.length * MS_PER_ANSWER);
        await story.start({ seed, meta });
        await story.choose(...route);
        if (ending !== undefined) await story.expectEnding(ending);
      });
    }
  });
}
