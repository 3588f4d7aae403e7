// DIR/.paperstage/scenes/: compiled scenes, each named by all that went into it.
import fs from "node:fs";
import path from "node:path";
import { walkFiles } from "../../project/list-files.ts";
import { shortHash } from "../../project/short-hash.ts";
import type { SceneResult } from "../../scene/compile-scene.ts";
import type { SceneFile } from "./compile-pool.ts";

/** The code that decides what a scene compiles to. */
const COMPILER = [
  ...["../../remark", "../../scene", "../../diagnostics", "../../project"],
  "../../../../src/story",
];

function compilerHash(): string {
  const sources = COMPILER.flatMap((relative) => {
    const folder = path.join(import.meta.dirname, relative);
    return walkFiles(folder)
      .filter((name) => /(?<!\.d)\.[jt]s$/.test(name))
      .map((name) => fs.readFileSync(path.join(folder, name)));
  });
  return shortHash(Buffer.concat(sources));
}

/** It only saves time, so a folder that is read-only or an entry that is damaged is no fault. */
export class SceneCache {
  private folder: string;
  private salt: string;
  private wanted = new Set<string>();
  private hasChanged = false;

  constructor(dir: string, contextHash: string) {
    this.folder = path.join(dir, ".paperstage", "scenes");
    this.salt = compilerHash() + contextHash;
  }

  read(source: SceneFile): SceneResult | undefined {
    const file = this.fileOf(source);
    return ignoringFailure(() => JSON.parse(fs.readFileSync(file, "utf8")));
  }

  write(source: SceneFile, json: string): void {
    ignoringFailure(() => {
      if (!this.hasChanged && fs.mkdirSync(this.folder, { recursive: true }))
        fs.writeFileSync(path.join(this.folder, "..", ".gitignore"), "*\n");
      this.hasChanged = true;
      fs.writeFileSync(this.fileOf(source), json);
    });
  }

  /** After a change, removes every entry that was not asked for. */
  prune(): void {
    if (!this.hasChanged) return;
    ignoringFailure(() => {
      for (const entry of fs.readdirSync(this.folder))
        if (!this.wanted.has(entry)) fs.rmSync(path.join(this.folder, entry));
    });
  }

  private fileOf({ name, text }: SceneFile): string {
    const entry = `${shortHash(this.salt + name + shortHash(text))}.json`;
    this.wanted.add(entry);
    return this.folder + path.sep + entry;
  }
}

function ignoringFailure<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
