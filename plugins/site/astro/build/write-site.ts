// Completes what Astro built: the story, and the worker that stores it and the media.
import { constants, existsSync } from "node:fs";
import fs from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroConfig } from "astro";
import pMap from "p-map";
import { VERSION_META } from "../../../../src/delivery/site-data.ts";
import type { MediaFile } from "../../../../src/offline/protocol.ts";
import { walkFiles } from "../../../compiler/project/list-files.ts";
import { shortHash } from "../../../compiler/project/short-hash.ts";
import { precacheOf } from "../../pwa/precache.ts";
import { writeWorker } from "../../pwa/service-worker.ts";
import type { Site } from "../files/assemble-site.ts";
import { DataFiles } from "../files/data-files.ts";
import { PAGE } from "./built-files.ts";
import { stripBundledSvg } from "./bundled-svg.ts";
import type { GameBundle } from "./game-bundle.ts";
import { withScriptsInline } from "./inline-scripts.ts";
import { NOTICES_FILE, noticesFor } from "./notices.ts";
import type { Placement } from "../placement.ts";

const OPEN_FILES = 16;
/** Secrets, a repository, and what a file manager leaves. */
const PRIVATE =
  /(^|\/)(\.env(rc|[._-].*)?|[^/]*\.env|\.git(\/.*)?|\.DS_Store)$/i;

export async function writeSite(
  site: Site,
  bundle: GameBundle,
  { folder, pathname }: Placement,
  config: AstroConfig,
  out: string,
): Promise<void> {
  await removePrivateFiles(out);
  await stripBundledSvg(out, bundle.files);
  const home = path.join(out, folder);
  const mediaList = new DataFiles();
  const media = mediaList.add(await mediaOf(site));
  const files = new Map([...site.files, ...mediaList.texts]);
  await writeEach(home, files, fs.writeFile);

  // With `build.format: "file"` the page is beside its folder, where its worker could not serve it, so it gets a copy inside.
  const page = path.join(home, PAGE);
  const rendered = existsSync(page) ? page : `${path.resolve(home)}.html`;
  let html = await fs.readFile(rendered, "utf8");
  const { assets } = config.build;
  if (!folder) {
    const [absolute, relative] = [`${pathname}${assets}/`, `./${assets}/`];
    for (const lead of ['"', "url("])
      html = html.replaceAll(lead + absolute, lead + relative);
    // GitHub Pages otherwise leaves out folders that start with an underscore.
    await fs.writeFile(path.join(out, ".nojekyll"), "");
  }

  html = await withScriptsInline(html, path.join(out, assets));
  const stored = [
    ...[...bundle.files].map((file) => path.posix.relative(folder, file)),
    ...[...files.keys()].filter(
      (url) => !site.languages.has(url) && !site.head.shareImage.endsWith(url),
    ),
  ];
  const extras = path.join(fileURLToPath(config.publicDir), folder);
  const precache = await precacheOf(home, stored, extras);

  const version = shortHash(html + JSON.stringify(precache));
  const meta = `<meta name="${VERSION_META}" content="${version}">`;
  html = html.replace("</head>", `${meta}</head>`);
  for (const file of new Set([page, rendered])) await fs.writeFile(file, html);
  const gameId = site.data.edition.game.id;
  const ofWorker = await writeWorker(home, { gameId, version, media }, [
    ...precache,
    { url: PAGE, revision: version },
  ]);
  const notices = noticesFor([...bundle.modules, ...ofWorker]);
  await fs.writeFile(path.join(home, NOTICES_FILE), notices);
}

/** Astro copies all of public/. */
async function removePrivateFiles(out: string): Promise<void> {
  for (const file of walkFiles(out, /^$/))
    if (PRIVATE.test(file)) await fs.rm(path.join(out, file));
}

/** A language's own text is listed here and not precached, so that a player stores one language. */
function mediaOf({ media, files, languages }: Site): Promise<MediaFile[]> {
  const texts = [...files.keys()].filter((url) => languages.has(url));
  return pMap(
    [...texts, ...media.keys()],
    async (url): Promise<MediaFile> => {
      const bytes = files.has(url)
        ? Buffer.byteLength(files.get(url)!)
        : (await fs.stat(media.get(url)!)).size;
      return languages.has(url)
        ? [url, bytes, languages.get(url)]
        : [url, bytes];
    },
    { concurrency: OPEN_FILES },
  );
}

/** `write` is given each value, and the path for its URL. */
async function writeEach<Value>(
  home: string,
  byUrl: ReadonlyMap<string, Value>,
  write: (target: string, value: Value) => Promise<void>,
): Promise<void> {
  const folders = [...byUrl.keys()].map((url) => path.dirname(url));
  for (const folder of new Set(folders))
    await fs.mkdir(path.join(home, folder), { recursive: true });
  await pMap(byUrl, ([url, value]) => write(path.join(home, url), value), {
    concurrency: OPEN_FILES,
  });
}

export const copyMedia = ({ media }: Site, home: string): Promise<void> =>
  writeEach(home, media, (target, file) =>
    fs.copyFile(file, target, constants.COPYFILE_FICLONE),
  );
