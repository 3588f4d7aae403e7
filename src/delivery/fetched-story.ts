import type { Command } from "../story/command.ts";
import type { Game, PoolEvent, Scene } from "../story/program.ts";
import type { Position } from "../story/state.ts";
import type { Need, Story, TableRules } from "../story/story.ts";
import { own } from "../story/values.ts";
import {
  LABELS_ONLY,
  shiftOp,
  type ChunkEntry,
  type Edition,
  type Piece,
  type StoryIndex,
} from "./format.ts";
import { remember } from "./remember.ts";

export interface StoryHost {
  fetchJson<Data>(url: string): Promise<Data>;
  commands?: readonly Command[];
  loadTable?(data: unknown): Promise<TableRules>;
  /** Installs the extensions of the machine that the first line does without. */
  loadCode?(): Promise<unknown>;
}

/** Where a run of a scene's ops is. */
type Slice = [start: number, chunk: ChunkEntry];

/** A story that starts with its opening, and fetches the rest a chunk at a time. */
export class FetchedStory implements Story {
  readonly game: Game;
  readonly commands: readonly Command[] | undefined;
  private host: StoryHost;
  private scenes = new Map<string, Scene>();
  private tables = new Map<string, { rules: TableRules; data: unknown }>();
  private pools = new Map<string, PoolEvent[]>();
  /** Of tables and pools. */
  private downloads = new Map<string, () => Promise<void>>();
  /** Arrived or on their way, least recently wanted first. */
  private chunks = new Map<ChunkEntry, Promise<void>>();
  private slices = new Map<string, Slice[]>();
  private loading = 0;
  private index: () => Promise<StoryIndex>;

  constructor({ game, opening, index }: Edition, host: StoryHost) {
    this.game = game;
    this.commands = host.commands;
    this.host = host;
    for (const scene of opening)
      this.scenes.set(scene.file, {
        ...scene,
        ops: Object.assign([], scene.ops),
      });
    this.index = remember(async () => {
      // Whatever is loaded may need the code.
      const [data] = await Promise.all([
        host.fetchJson<StoryIndex>(index),
        host.loadCode?.(),
      ]);
      for (const chunk of data.chunks)
        for (const [file, start] of chunk.pieces)
          (this.slices.get(file) ?? this.slices.set(file, []).get(file)!).push([
            start,
            chunk,
          ]);
      return data;
    });
  }

  scene(file: string): Scene | undefined {
    return this.scenes.get(file);
  }

  table(name: string): TableRules | undefined {
    return this.tables.get(name)?.rules;
  }

  pool(name: string): PoolEvent[] | undefined {
    return this.pools.get(name);
  }

  /** `ProjectTable.data`, once the table has been loaded. */
  tableData(name: string): unknown {
    return this.tables.get(name)?.data;
  }

  async files(): Promise<string[]> {
    await this.index();
    return [...this.slices.keys()];
  }

  async load(need: Need): Promise<void> {
    this.loading++;
    try {
      const { tables, pools } = await this.index();
      if ("file" in need)
        await Promise.all(this.chunksFor(need).map((it) => this.want(it)));
      else if (need.type !== "code")
        await this.download(
          need,
          own(need.type === "table" ? tables : pools, need.name),
        );
    } finally {
      this.loading--;
    }
  }

  /** Frees all but the most recently wanted chunks and those with the `ahead` ops. A step that is still loading needs all it has, so then it does nothing. */
  evict(keep: number, ahead: readonly Position[] = []): void {
    if (this.loading > 0 || this.chunks.size <= keep) return;
    const needed = new Set(
      ahead.flatMap(({ file, index }) =>
        this.chunksFor({ type: "op", file, index }),
      ),
    );
    const others = [...this.chunks.keys()].filter((it) => !needed.has(it));
    for (const chunk of others.slice(0, -keep)) {
      this.chunks.delete(chunk);
      for (const [file, start] of chunk.pieces) {
        // Labels and variables stay: they are small.
        const ops = this.scenes.get(file)?.ops;
        if (!ops || start === LABELS_ONLY) continue;
        const next = this.slices.get(file)!.find(([other]) => other > start);
        ops.fill(undefined as never, start, next?.[0]);
        ops.length = ops.findLastIndex(Boolean) + 1;
      }
    }
  }

  private chunksFor(need: Extract<Need, { file: string }>): ChunkEntry[] {
    const slices = this.slices.get(need.file) ?? [];
    if (need.type === "scene") return slices.map(([, chunk]) => chunk);
    const slice =
      need.type === "op"
        ? slices.findLast(([start]) => start <= need.index)
        : slices[0];
    return slice ? [slice[1]] : [];
  }

  private want(chunk: ChunkEntry): Promise<void> {
    const arrival =
      this.chunks.get(chunk) ??
      this.host.fetchJson<Piece[]>(chunk.url).then(
        (pieces) =>
          pieces.forEach((piece, at) => this.add(piece, chunk.pieces[at]![1])),
        (error: unknown) => {
          this.chunks.delete(chunk);
          throw error;
        },
      );
    this.chunks.delete(chunk);
    this.chunks.set(chunk, arrival);
    return arrival;
  }

  private add({ ops, ...rest }: Piece, start: number): void {
    const scene = this.scenes.get(rest.file) ?? { ...rest, ops: [] };
    if (rest.labels) {
      scene.labels = rest.labels;
      delete scene.partial;
    }
    if (start !== LABELS_ONLY)
      ops.forEach((op, at) => (scene.ops[start + at] = shiftOp(op, start)));
    this.scenes.set(rest.file, scene);
  }

  private async download(
    { type, name }: Extract<Need, { name: string }>,
    url?: string,
  ): Promise<void> {
    if (!url) return;
    const key = `${type} ${name}`;
    const download =
      this.downloads.get(key) ??
      remember(async () => {
        const data = await this.host.fetchJson<PoolEvent[]>(url);
        if (type === "pool") this.pools.set(name, data);
        else
          this.tables.set(name, {
            data,
            rules: await this.host.loadTable!(data),
          });
      });
    this.downloads.set(key, download);
    await download();
  }
}
