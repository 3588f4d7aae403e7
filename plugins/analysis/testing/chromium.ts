import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "@playwright/test";
import which from "which";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/**
 * The browser for Playwright's `executablePath`: the one that CHROMIUM names, one on the PATH, or Playwright's own,
 * which is installed if need be. Failing all three, it says how to get one and ends the process.
 */
export function findChromium(): string {
  const named = process.env.CHROMIUM;
  const found = (named ? [named] : NAMES)
    .map((name) => which.sync(name, { nothrow: true }))
    .find(Boolean);
  if (found) return found;

  const own = chromium.executablePath();
  if (!named && !existsSync(own)) {
    const cli = createRequire(import.meta.url).resolve("@playwright/test/cli");
    spawnSync(process.execPath, [cli, "install", "--no-shell", "chromium"], {
      stdio: ["ignore", process.stderr, "ignore"],
    });
  }
  if (!named && existsSync(own)) return own;
  console.error(
    named
      ? `CHROMIUM is ${named}, which is not a program: correct it or unset it.`
      : "No Chromium: install it (apt install chromium, or npx playwright install chromium), or set CHROMIUM to its path.",
  );
  process.exit(1);
}
