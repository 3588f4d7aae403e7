import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { commandOf, nodeOf } from "./installed.ts";

export interface DevServer {
  address: Promise<string>;
  stop(): void;
}

/** A game may be a folder of a larger Astro site. */
function siteOf(dir: string): string | undefined {
  const names = ["mjs", "js", "ts", "mts"].map((it) => `astro.config.${it}`);
  if (names.some((name) => existsSync(path.join(dir, name)))) return dir;
  return path.dirname(dir) === dir ? undefined : siteOf(path.dirname(dir));
}

export function startDevServer(dir: string, onExit: () => void): DevServer {
  const [astro, cwd] = [commandOf(dir, "astro"), siteOf(dir)];
  if (!astro || !cwd)
    throw new Error(
      `${dir} has no Astro site. Run paperstage init there, and then npm install.`,
    );
  // Without the lock, it can run beside the writer's own `npm run dev`.
  const child = spawn(nodeOf(dir), [astro, "dev", "--ignore-lock"], { cwd });
  const address = new Promise<string>((resolve, reject) => {
    let printed = "";
    const read = (chunk: Buffer): void => {
      printed = (printed + stripVTControlCharacters(String(chunk))).slice(
        -2000,
      );
      const [url] =
        /http:\/\/(?:localhost|127\.0\.0\.1):\d+[\w/.~-]*(?=[^\w/.~-])/.exec(
          printed,
        ) ?? [];
      if (url) resolve(url.replace(/\/?$/, "/"));
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    child.on("error", reject).on("close", () => {
      onExit();
      reject(new Error(`The game's server has stopped. ${printed}`));
    });
  });
  return { address, stop: () => void child.kill() };
}
