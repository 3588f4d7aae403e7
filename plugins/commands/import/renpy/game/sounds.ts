// Finds a game's sounds by Ren'Py's names, and knows its channels.
import path from "node:path/posix";
import { inspect } from "../../../../compiler/assets/inspect.ts";
import { splitExtension } from "../../../../compiler/project/asset-index.ts";
import type { World } from "../python/scope.ts";
import { knownOf, textOf, type Term } from "../python/terms.ts";
import { fileKey } from "../read/file-name.ts";

interface Channel {
  loops: boolean;
  /** What goes around the name of each file that it plays. */
  prefix?: string;
  suffix?: string;
}

export class Sounds {
  /** What the story plays on each channel but `music`: its loops by name, and "" for any sound that ends. */
  readonly played = new Map<string, Set<string>>();
  /** The loops that it plays at less than full volume anywhere. */
  readonly quiet = new Set<string>();
  /** In seconds, of the files that it starts or repeats from a point. */
  private lengths = new Map<string, number>();
  private files: Map<string, string>;
  private names = new Map<string, string>();
  private channels = new Map<string, Channel>([
    ["sound", { loops: false }],
    ["audio", { loops: false }],
  ]);

  constructor({ files, calls, settings }: World) {
    this.files = new Map(files.map((file) => [fileKey(file), file]));
    // Of two files with one name, the first in the alphabet has it.
    for (const file of files.toSorted().toReversed())
      if (/^audio\/.*\.(wav|mp[23]|ogg|opus|flac)$/i.test(file))
        this.names.set(splitExtension(path.basename(fileKey(file)))[0], file);
    const format = textOf(settings.get("config.voice_filename_format"));
    const [prefix, suffix] = format?.split("{filename}") ?? [];
    this.channels.set("voice", { loops: false, prefix, suffix });
    for (const { name, args = [], named } of calls) {
      if (!name.endsWith(".register_channel")) continue;
      const given = (at: number, key: string): Term | undefined =>
        args[at] ?? named!.get(key);
      this.channels.set(textOf(given(0, "name")) ?? "", {
        loops: knownOf(given(2, "loop")) !== false,
        prefix: textOf(given(5, "file_prefix")),
        suffix: textOf(given(6, "file_suffix")),
      });
    }
  }

  /** A channel of the game's own loops, unless it was registered not to. */
  loopsOn(channel: string): boolean {
    return this.channels.get(channel)?.loops ?? true;
  }

  named(name: string): string | undefined {
    return this.names.get(name.replace(/^audio\./, "").toLowerCase());
  }

  find(written: string, channel = "music"): string | undefined {
    const { prefix = "", suffix = "" } = this.channels.get(channel) ?? {};
    const name = fileKey(prefix + written.replace(/^<[^>]*>/, "") + suffix);
    return (
      this.files.get(name) ??
      this.files.get(`audio/${name}`) ??
      this.files.get(`images/${name}`)
    );
  }

  /** False until `measure` has opened the files that were asked about. */
  endsBefore(file: string, seconds: number): boolean {
    if (!this.lengths.has(file)) this.lengths.set(file, Infinity);
    return this.lengths.get(file)! <= seconds;
  }

  async measure(folder: string): Promise<void> {
    for (const file of this.lengths.keys()) {
      const facts = await inspect(path.join(folder, file));
      if (facts.kind === "media" && facts.seconds)
        this.lengths.set(file, facts.seconds);
    }
  }
}
