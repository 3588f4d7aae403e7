import path from "node:path";
import { fileURLToPath } from "node:url";
import type { PlaywrightTestConfig } from "@playwright/test";
import { findChromium } from "./chromium.ts";

/** A game's whole Playwright config: it builds the site once, and runs tests/*.spec.ts in Chromium. */
export function storyConfig(): PlaywrightTestConfig {
  const here = fileURLToPath(import.meta.url);
  return {
    testDir: "tests",
    testMatch: "**/*.spec.{js,mjs,ts}",
    globalSetup: path.join(here, `../build-site${path.extname(here)}`),
    timeout: 120_000,
    use: {
      actionTimeout: 30_000,
      launchOptions: { executablePath: findChromium() },
    },
  };
}
