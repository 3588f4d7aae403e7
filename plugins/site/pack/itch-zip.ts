// A built site as the zip that itch.io takes for an HTML5 game.
import fs from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync, Zip, ZipDeflate, ZipPassThrough } from "fflate";
import { VERSION_META } from "../../../src/delivery/site-data.ts";
import { Mistake } from "../../compiler/diagnostics/diagnostic.ts";
import { withProgress } from "../../compiler/diagnostics/progress.ts";
import { walkFiles } from "../../compiler/project/list-files.ts";
import { replaceFiles } from "../../compiler/project/own-files.ts";

/** Sizes are of the files once unpacked. */
const LIMITS = { files: 1000, bytes: 500e6, fileBytes: 200e6, pathLength: 240 };
const COMPRESSIBLE = /\.(html|js|css|json|svg|webmanifest|txt|wav)$/i;

interface SiteFile {
  name: string;
  bytes: number;
}

const megabytes = (bytes: number): string => `${Math.ceil(bytes / 1e6)} MB`;

export function isGameZip(file: string): boolean {
  try {
    const { "index.html": page } = unzipSync(fs.readFileSync(file), {
      filter: ({ name }) => name === "index.html",
    });
    return strFromU8(page!).includes(VERSION_META);
  } catch {
    return false;
  }
}

/** `site` is a scratch folder, in which the zip is made first. */
export async function writeItchZip(
  site: string,
  out: string,
): Promise<{ files: number; bytes: number }> {
  const files = walkFiles(site).map((name) => ({
    name,
    bytes: fs.statSync(path.join(site, name)).size,
  }));
  const excess = findExcess(files);
  if (excess) throw new Mistake("over-host-limit", ...excess);

  const draft = path.join(site, ".zip");
  const handle = fs.openSync(draft, "w");
  try {
    const zip = new Zip((error, chunk) => {
      if (error) throw error;
      fs.writeFileSync(handle, chunk);
    });
    for (const { name } of withProgress("Zipping", files)) {
      const entry = COMPRESSIBLE.test(name)
        ? new ZipDeflate(name)
        : new ZipPassThrough(name);
      zip.add(entry);
      entry.push(fs.readFileSync(path.join(site, name)), true);
    }
    zip.end();
  } finally {
    fs.closeSync(handle);
  }
  await replaceFiles([[out, { from: draft }]], isGameZip);
  return { files: files.length, bytes: fs.statSync(out).size };
}

function findExcess(
  files: SiteFile[],
): [message: string, hint: string] | undefined {
  const elsewhere =
    "or host it elsewhere: `paperstage build` has no such limit.";
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  if (files.length > LIMITS.files)
    return [
      `The game has ${files.length} files, and itch.io takes ${LIMITS.files}. ${breakdown(files, () => 1, String)}`,
      `Use fewer, ${elsewhere}`,
    ];
  const large = files.find(({ bytes }) => bytes > LIMITS.fileBytes);
  if (large)
    return [
      `${large.name} is ${megabytes(large.bytes)}, and itch.io takes ${megabytes(LIMITS.fileBytes)} a file.`,
      `Split or compress it, ${elsewhere}`,
    ];
  if (total > LIMITS.bytes)
    return [
      `The game is ${megabytes(total)}, and itch.io takes ${megabytes(LIMITS.bytes)}. ${breakdown(files, ({ bytes }) => bytes, megabytes)}`,
      `Compress the largest kind, ${elsewhere}`,
    ];
  const long = files.find(({ name }) => name.length > LIMITS.pathLength);
  return (
    long && [
      `The path ${long.name} is longer than the ${LIMITS.pathLength} characters that itch.io takes.`,
      "Shorten it.",
    ]
  );
}

/** The three kinds of file that weigh most. */
function breakdown(
  files: SiteFile[],
  weigh: (file: SiteFile) => number,
  show: (weight: number) => string,
): string {
  const weights = new Map<string, number>();
  for (const file of files) {
    const kind = path.extname(file.name) || "other";
    weights.set(kind, (weights.get(kind) ?? 0) + weigh(file));
  }
  const heaviest = [...weights].sort(([, a], [, b]) => b - a).slice(0, 3);
  return `Most are ${heaviest.map(([kind, weight]) => `${kind} (${show(weight)})`).join(", ")}.`;
}
