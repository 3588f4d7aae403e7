// One save for each chapter, made as the player last entered it. They are saves like any other, and load as those do.
import * as z from "zod/mini";
import { chapterAbove, chaptersEntered } from "../story/chapters.ts";
import { hash } from "../story/hash.ts";
import type { Moment } from "../story/playthrough.ts";
import type { Position, State } from "../story/state.ts";
import type { Story } from "../story/story.ts";
import { encode } from "./codec.ts";
import { headerSchema } from "./format.ts";
import type { Saves } from "./index.ts";
import { loadText } from "./load/load.ts";
import type { Loaded } from "./load/outcome.ts";
import { renamed } from "./places/renamed.ts";
import { parseRecord, type Store } from "./storage/store.ts";
import { CHAPTER_PREFIX } from "./storage/transfer.ts";
import { capture, type Playing } from "./trace/capture.ts";

/** In characters, for all of them: a fifth of what Chrome gives a site. */
export const CHAPTER_BUDGET = 1_000_000;

const filedSchema = z.extend(headerSchema, {
  chapter: z.object({
    at: z.string(),
    /** The story's hash, and the count of its renames, when `at` was last known to be right. */
    story: z.string(),
    renames: z.int(),
    /** Which of `positionsOf` the save lies under the chapter's beginning; -1 for none. */
    depth: z.int(),
  }),
});
export type ChapterSave = z.infer<typeof filedSchema> & { text: string };

/** A chapter may open by calling a passage from elsewhere. */
const positionsOf = ({ stack, at }: State): Position[] =>
  stack.map(({ site }) => site).concat(at);

const keyOf = (at: string): string => CHAPTER_PREFIX + hash(at).toString(36);

export class ChapterSaves {
  private store: Store;
  private saves: Saves;
  private budget: number;

  constructor(store: Store, saves: Saves, budget = CHAPTER_BUDGET) {
    this.store = store;
    this.saves = saves;
    this.budget = budget;
  }

  /** By chapter. Rejects when a download fails. */
  async list(story: Story): Promise<Map<string, ChapterSave>> {
    await this.followPatch(story);
    return new Map(this.stored().map((save) => [save.chapter.at, save]));
  }

  /** Saves the chapters that began in the last `steps` of a game. Without `replaces`, only those that have no save yet. */
  async note(
    { story, history }: Playing,
    { steps = Infinity, replaces = true } = {},
  ): Promise<void> {
    const isWanted = (at: string): boolean => replaces || !this.has(at);
    const made = new Map<string, { text: string; depth: number }>();
    for (const [at, end] of entriesIn(story, history, steps)) {
      const { state } = history[end]!;
      if (state.rest.type === "ending" || !isWanted(at)) continue;
      const until = history.slice(0, end + 1);
      const text = encode(capture({ story, history: until }, Date.now()));
      const chapters = positionsOf(state).map((it) => chapterAbove(story, it));
      made.set(at, { text, depth: chapters.indexOf(at) });
    }
    if (made.size === 0) return;

    // What is stored under this name may belong to a chapter that has been renumbered. Offline, the new save still matters more.
    await this.followPatch(story).catch(() => {});
    for (const [at, { text, depth }] of made)
      if (isWanted(at)) this.write(story, text, at, depth);
    let size = 0;
    for (const { chapter, text } of this.stored().reverse())
      if ((size += text.length) > this.budget && !made.has(chapter.at))
        this.store.remove(keyOf(chapter.at));
  }

  /** Rejects when a download fails. */
  async load({ chapter, text }: ChapterSave, story: Story): Promise<Loaded> {
    const loaded = await loadText(text, story, this.saves.options);
    if (loaded.outcome === "refused") return loaded;
    // A patch may have put lines before the one that was saved. The replay has passed through them.
    const end = new Map(entriesIn(story, loaded.history)).get(chapter.at);
    const history = loaded.history.slice(0, end && end + 1);
    this.saves.noteChapter(history.at(-1)!.state);
    return { ...loaded, history };
  }

  private has(at: string): boolean {
    return !!this.store.read(keyOf(at));
  }

  /** The oldest first. */
  private stored(): ChapterSave[] {
    const keys = this.store
      .keys()
      .filter((it) => it.startsWith(CHAPTER_PREFIX));
    const saves = keys.flatMap((key) => {
      const text = this.store.read(key) ?? "";
      const { data } = filedSchema.safeParse(parseRecord(text));
      return data ? { ...data, text } : [];
    });
    return saves.sort((a, b) => a.time - b.time);
  }

  private write(
    { game }: Story,
    save: string,
    at: string,
    depth: number,
  ): void {
    const renames = game.renames?.length ?? 0;
    const chapter = { at, depth, story: game.hash, renames };
    this.store.write(
      keyOf(at),
      JSON.stringify({ ...JSON.parse(save), chapter }),
    );
  }

  /** Once after a patch, each save is filed under the chapter in which it now loads. Content comes before names, as for any save. */
  private async followPatch(story: Story): Promise<void> {
    const { hash: now, renames = [] } = story.game;
    const names = new Map<
      string,
      [landing: string | undefined, name: string]
    >();
    for (const { chapter, text } of this.stored()) {
      if (chapter.story === now) continue;
      const kind = chapter.at.includes("#") ? "section" : "file";
      const name = renamed(renames.slice(chapter.renames), kind, chapter.at);
      names.set(text, [await this.landingOf(text, chapter.depth, story), name]);
    }

    // From here on nothing waits, so this sees what another tab has done meanwhile.
    const old =
      names.size > 0 ? this.stored().filter(({ text }) => names.has(text)) : [];
    for (const { chapter } of old) this.store.remove(keyOf(chapter.at));
    // Where two chapters have become one, the save from its beginning, whose two names agree, is the one to keep.
    const count = ({ text }: ChapterSave): number =>
      new Set(names.get(text)).size;
    for (const { chapter, text } of old.sort((a, b) => count(a) - count(b))) {
      const at = names.get(text)!.find((it) => it && !this.has(it));
      if (at) this.write(story, text, at, chapter.depth);
    }
  }

  private async landingOf(
    text: string,
    depth: number,
    story: Story,
  ): Promise<string | undefined> {
    const loaded = await loadText(text, story, this.saves.options);
    if (loaded.outcome === "refused" || loaded.outcome === "earlier") return;
    const position = positionsOf(loaded.history.at(-1)!.state)[depth];
    if (position) await story.load({ type: "scene", file: position.file });
    return position && chapterAbove(story, position);
  }
}

/** Each chapter that began in the last `steps`, with the index of the moment that shows its first line. */
function entriesIn(
  story: Story,
  history: readonly Moment[],
  steps = Infinity,
): (readonly [at: string, end: number])[] {
  return [...history.keys()]
    .slice(1)
    .slice(-steps)
    .flatMap((end) => {
      const entered = chaptersEntered(
        story,
        history[end - 1]!.state,
        history[end]!,
      );
      return entered.map((at) => [at, end] as const);
    });
}
