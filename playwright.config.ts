import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findChromium } from "./plugins/analysis/testing/chromium.ts";
import "./tests/support/scratch.ts";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // A test often waits for a frame or a timer, which leaves its core to another.
  workers: Math.min(availableParallelism() + 1, 4),
  // Generous, because a test may wait for a real build on a busy machine.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    locale: "en-US",
    launchOptions: { executablePath: findChromium(), args: ["--disable-quic"] },
  },
});
