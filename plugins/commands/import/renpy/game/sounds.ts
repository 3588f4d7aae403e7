// Finds a game's sounds by Ren'Py's names, and knows its channels.
import path from "node:path/posix";
import { splitExtension } from "../../../../compiler/project/asset-index.ts";
import type { World } from "../python/scope.ts";
import { knownOf, textOf } from "../python/terms.ts";
import { fileKey } from "../read/file-name.ts";

export class Sounds {
  /** What the story plays on each channel but `music`: its loops by name, and "" for any sound that ends. */
  readonly played = new Map<string, Set<string>>();
  private files: Map<string, string>;
  private names = new Map<string, string>();
  private loops = new Map([
    ["sound", false],
    ["audio", false],
  ]);

  constructor({ files, calls }: World) {
    this.files = new Map(files.map((file) => [fileKey(file), file]));
    for (const [lower, file] of this.files)
      if (lower.startsWith("audio/"))
        this.names.set(splitExtension(path.basename(lower))[0], file);
    for (const { name, args = [], named } of calls)
      if (name.endsWith(".register_channel"))
        this.loops.set(
          textOf(args[0] ?? named!.get("name")) ?? "",
          knownOf(args[2] ?? named!.get("loop")) !== false,
        );
  }

  /** A channel of the game's own loops, unless it was registered not to. */
  loopsOn(channel: string): boolean {
    return this.loops.get(channel) ?? true;
  }

  named(name: string): string | undefined {
    return this.names.get(name.replace(/^audio\./, "").toLowerCase());
  }

  find(written: string): string | undefined {
    const name = fileKey(written);
    return (
      this.files.get(name) ??
      this.files.get(`audio/${name}`) ??
      this.files.get(`images/${name}`)
    );
  }
}
