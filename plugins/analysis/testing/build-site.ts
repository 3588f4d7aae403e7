// Playwright's global setup, for `storyConfig`.
import { spawnSync } from "node:child_process";
import path from "node:path";
import { fileURLToPath } from "node:url";

export default function buildSite(): void {
  const here = fileURLToPath(import.meta.url);
  const cli = path.join(
    here,
    `../../../commands/cli/main${path.extname(here)}`,
  );
  // On standard error, to keep out of a reporter's JSON.
  const { status } = spawnSync(process.execPath, [cli, "build"], {
    stdio: ["ignore", process.stderr, process.stderr],
    env: { ...process.env, NODE_ENV: "production" },
  });
  if (status !== 0) throw new Error("The game was not built, so no test ran.");
}
