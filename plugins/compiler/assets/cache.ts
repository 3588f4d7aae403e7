// DIR/.paperstage/assets/: what is known of each file by its content, and the pictures and sounds already encoded.
import { createHash, randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import fs from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { stampOf } from "../project/content-reader.ts";
import { inspect, type Facts } from "./inspect.ts";

/** Raise the number when `Facts` or the way of finding them changes. */
const INDEX = "index-5.json";

export interface Examined {
  hash: string;
  facts: Facts;
}

interface Entry extends Examined {
  stamp: string;
}

async function hashFile(file: string): Promise<string> {
  // The extension counts, because it decides how the bytes are read.
  const hash = createHash("sha256").update(path.extname(file).toLowerCase());
  await pipeline(createReadStream(file), hash);
  return hash.digest("hex").slice(0, 16);
}

export class AssetCache {
  private readonly dir: string;
  private readonly folder: string;
  private readonly known: Map<string, Entry>;
  private readonly factsByHash: Map<string, Facts>;
  private readonly seen = new Map<string, Entry>();
  private changed = false;

  private constructor(dir: string, folder: string, known: Map<string, Entry>) {
    this.dir = dir;
    this.folder = folder;
    this.known = known;
    this.factsByHash = new Map(
      [...known.values()].map(({ hash, facts }) => [hash, facts]),
    );
  }

  static async open(dir: string): Promise<AssetCache> {
    const folder = path.join(dir, ".paperstage", "assets");
    try {
      const index = await fs.readFile(path.join(folder, INDEX), "utf8");
      return new AssetCache(dir, folder, new Map(JSON.parse(index)));
    } catch {
      return new AssetCache(dir, folder, new Map());
    }
  }

  /** `file` is a path under content/. */
  async examine(file: string): Promise<Examined> {
    const source = path.join(this.dir, "content", file);
    const stamp = stampOf(source);
    let entry = this.known.get(file);
    if (entry?.stamp !== stamp) {
      const hash = await hashFile(source);
      const facts = this.factsByHash.get(hash) ?? (await inspect(source));
      entry = { stamp, hash, facts };
      // A failure may be the machine's, such as a lack of memory, so it is tried again next time.
      if (facts.kind === "corrupt") return entry;
      this.changed = true;
    }
    this.seen.set(file, entry);
    return entry;
  }

  /** The path of the cached file of this name, which is made first if it is not there. */
  async product(name: string, make: () => Promise<Buffer>): Promise<string> {
    const file = path.join(this.folder, name);
    const stat = await fs.stat(file).catch(() => undefined);
    if (!stat?.size) await this.write(name, await make());
    return file;
  }

  /** The index only saves time, so a folder that cannot be written is no fault. */
  async save(): Promise<void> {
    if (this.changed)
      await this.write(INDEX, JSON.stringify([...this.seen])).catch(() => {});
  }

  /** Removes the products of a kind that are not among these paths. */
  async prune(keep: ReadonlySet<string>, kind: RegExp): Promise<void> {
    for (const name of await fs.readdir(this.folder).catch(() => [])) {
      const file = path.join(this.folder, name);
      if (kind.test(name) && !keep.has(file))
        await fs.rm(file, { force: true });
    }
  }

  /** By renaming, so that an interrupted build leaves no half-written file behind a good name. */
  private async write(name: string, data: string | Buffer): Promise<void> {
    await fs.mkdir(this.folder, { recursive: true });
    const draft = path.join(this.folder, `${randomUUID()}.tmp`);
    await fs.writeFile(draft, data);
    await fs.rename(draft, path.join(this.folder, name));
  }
}
