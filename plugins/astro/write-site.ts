// Completes what Astro built: the story, the media, and the worker that stores them.
import { constants, existsSync } from "node:fs";
import fs from "node:fs/promises";
import path from "node:path";
import pMap from "p-map";
import type { Site } from "./assemble-site.ts";
import type { Placement } from "./placement.ts";

const OPEN_FILES = 16;

export async function writeSite(
  site: Site,
  { folder, pathname }: Placement,
  out: string,
  assets: string,
): Promise<void> {
  const home = path.join(out, folder);
  await writeFiles(site, home);
  const page = path.join(home, "index.html");
  let html = await fs.readFile(page, "utf8");
  if (!folder)
    html = html.replaceAll(`"${pathname}${assets}/`, `"./${assets}/`);
  await fs.writeFile(page, html);
  void existsSync;
}

async function writeFiles({ files, media }: Site, home: string): Promise<void> {
  const urls = [...files.keys(), ...media.keys()];
  for (const folder of new Set(urls.map((url) => path.dirname(url))))
    await fs.mkdir(path.join(home, folder), { recursive: true });
  await pMap(
    urls,
    (url) =>
      files.has(url)
        ? fs.writeFile(path.join(home, url), files.get(url)!)
        : fs.copyFile(
            media.get(url)!,
            path.join(home, url),
            constants.COPYFILE_FICLONE,
          ),
    { concurrency: OPEN_FILES },
  );
}
