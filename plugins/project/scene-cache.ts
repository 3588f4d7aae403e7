// DIR/.paperstage/scenes/: compiled scenes, each named by all that went into it.
import fs from "node:fs";
import path from "node:path";
import { digest, type SceneResult } from "../remark/compile-scene.ts";

/** The code that decides what a scene compiles to. */
const COMPILER = [
  ...["../markdown", "../remark", "../diagnostics", "."],
  ...["../../src/story", "../../src/story/commands"],
];

function compilerDigest(): string {
  const sources = COMPILER.flatMap((relative) => {
    const folder = path.join(import.meta.dirname, relative);
    return fs
      .readdirSync(folder)
      .filter((name) => /(?<!\.d)\.[jt]s$/.test(name))
      .map((name) => fs.readFileSync(path.join(folder, name)));
  });
  return digest(Buffer.concat(sources));
}

/** It only saves time, so a folder that is read-only or an entry that is damaged is no fault. */
export class SceneCache {
  private dir: string;
  private folder: string;
  private salt: string;
  private entries = new Map<string, string>();

  constructor(dir: string, contextDigest: string) {
    this.dir = dir;
    this.folder = path.join(dir, ".paperstage", "scenes");
    this.salt = compilerDigest() + contextDigest;
  }

  read(name: string): SceneResult | undefined {
    return ignoringFailure(() => {
      const source = fs.readFileSync(path.join(this.dir, "content", name));
      const entry = `${digest(this.salt + name + digest(source))}.json`;
      this.entries.set(name, entry);
      return JSON.parse(fs.readFileSync(path.join(this.folder, entry), "utf8"));
    });
  }

  /** For a file that `read` did not find, and that has not changed since. */
  write(name: string, json: string): void {
    const entry = this.entries.get(name);
    if (!entry) return;
    ignoringFailure(() => {
      if (fs.mkdirSync(this.folder, { recursive: true }))
        fs.writeFileSync(path.join(this.folder, "..", ".gitignore"), "*\n");
      fs.writeFileSync(path.join(this.folder, entry), json);
    });
  }

  /** Removes every entry that was not asked for. */
  prune(): void {
    const wanted = new Set(this.entries.values());
    ignoringFailure(() => {
      for (const entry of fs.readdirSync(this.folder))
        if (!wanted.has(entry)) fs.rmSync(path.join(this.folder, entry));
    });
  }
}

function ignoringFailure<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
