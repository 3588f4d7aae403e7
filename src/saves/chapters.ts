// One save for each chapter, made as the player last entered it. They are saves like any other, and load as those do.
import * as z from "zod/mini";
import { chapterAbove, chaptersEntered } from "../story/chapters.ts";
import { hash } from "../story/hash.ts";
import type { Moment } from "../story/playthrough.ts";
import type { Position, State } from "../story/state.ts";
import type { Story } from "../story/story.ts";
import { encode } from "./codec.ts";
import { headerSchema, type Header } from "./format.ts";
import type { Saves } from "./index.ts";
import type { Loaded } from "./load/outcome.ts";
import { renamed } from "./places/renamed.ts";
import { parseRecord, type Store } from "./storage/store.ts";
import { CHAPTER_PREFIX } from "./storage/transfer.ts";
import { capture, type Playing } from "./trace/capture.ts";

/** In characters, for all of them: a fifth of what Chrome gives a site. */
export const CHAPTER_BUDGET = 1_000_000;

/** Stored beside the save's header. */
const filingSchema = z.object({
  at: z.string(),
  /** The story's hash, and the count of its renames, when `at` was last known to be right. */
  story: z.string(),
  renames: z.int(),
  /** Which of `positionsOf` the save lies under the chapter's beginning; -1 for none. */
  depth: z.int(),
});
type Filing = z.infer<typeof filingSchema>;

export interface ChapterSave extends Filing, Header {
  key: string;
  text: string;
}

/** A chapter may open by calling a passage from elsewhere. */
const positionsOf = ({ stack, at }: State): Position[] => [
  ...stack.map(({ site }) => site),
  at,
];

const keyOf = (at: string): string => CHAPTER_PREFIX + hash(at).toString(36);

const stampOf = ({ game }: Story): Pick<Filing, "story" | "renames"> => ({
  story: game.hash,
  renames: game.renames?.length ?? 0,
});

const filed = (text: string, chapter: Filing): string =>
  JSON.stringify({ ...JSON.parse(text), chapter });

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
    return new Map(this.stored().map((save) => [save.at, save]));
  }

  /** Saves the chapters that began in the last `steps` of a game. Without `replaces`, only those that have no save yet. */
  async note(
    { story, history }: Playing,
    { steps = Infinity, replaces = true } = {},
  ): Promise<void> {
    const isWanted = (key: string): boolean =>
      replaces || !this.store.read(key);
    const made = new Map<string, string>();
    for (const [at, end] of entriesIn(story, history, steps)) {
      const { state } = history[end]!;
      if (state.rest.type === "ending" || !isWanted(keyOf(at))) continue;
      const until = history.slice(0, end + 1);
      const text = encode(capture({ story, history: until }, Date.now()));
      const depth = positionsOf(state).findIndex(
        (position) => chapterAbove(story, position) === at,
      );
      made.set(keyOf(at), filed(text, { at, depth, ...stampOf(story) }));
    }
    if (made.size === 0) return;

    // What is stored under this name may belong to a chapter that has been renumbered. Offline, the new save still matters more.
    await this.followPatch(story).catch(() => {});
    for (const [key, text] of made) if (isWanted(key)) this.write(key, text);
  }

  /** Rejects when a download fails. */
  async load({ at, text }: ChapterSave, story: Story): Promise<Loaded> {
    const loaded = await this.saves.loadText(text, story);
    if (loaded.outcome === "refused") return loaded;
    // A patch may have put lines before the one that was saved. The replay has passed through them.
    const { history } = loaded;
    const [, end = history.length - 1] =
      entriesIn(story, history).findLast(([chapter]) => chapter === at) ?? [];
    this.saves.noteChapter(history[end]!.state);
    return { ...loaded, history: history.slice(0, end + 1) };
  }

  /** The oldest first. */
  private stored(): ChapterSave[] {
    return this.store
      .keys()
      .filter((key) => key.startsWith(CHAPTER_PREFIX))
      .flatMap((key) => {
        const text = this.store.read(key) ?? "";
        const record = parseRecord(text);
        const header = headerSchema.safeParse(record).data;
        const filing = filingSchema.safeParse(record.chapter).data;
        return header && filing ? { ...header, ...filing, key, text } : [];
      })
      .sort((a, b) => a.time - b.time);
  }

  private write(key: string, text: string): void {
    const others = this.stored().filter((save) => save.key !== key);
    let size = others.reduce(
      (sum, save) => sum + save.text.length,
      text.length,
    );
    for (const oldest of others) {
      if (size <= this.budget) break;
      this.store.remove(oldest.key);
      size -= oldest.text.length;
    }
    this.store.write(key, text);
  }

  /** Once after a patch, each save is filed under the chapter in which it now loads. Content comes before names, as for any save. */
  private async followPatch(story: Story): Promise<void> {
    const isOld = (save: ChapterSave): boolean =>
      save.story !== story.game.hash;
    const landings = new Map<string, string | undefined>();
    for (const save of this.stored().filter(isOld))
      landings.set(save.text, await this.landingOf(save, story));
    if (landings.size === 0) return;

    // From here on nothing waits, so this sees what another tab has done meanwhile.
    const old = this.stored().filter(({ text }) => landings.has(text));
    for (const { key } of old) this.store.remove(key);
    const nameOf = (save: ChapterSave): string =>
      renamed(
        story.game.renames?.slice(save.renames) ?? [],
        save.at.includes("#") ? "section" : "file",
        save.at,
      );
    // Where two chapters have become one, the save from its beginning is the one to keep.
    const hasStayed = (save: ChapterSave): number =>
      Number(landings.get(save.text) === nameOf(save));
    for (const save of old.sort((a, b) => hasStayed(b) - hasStayed(a))) {
      const at = [landings.get(save.text), nameOf(save)].find(
        (name) => name && !this.store.read(keyOf(name)),
      );
      if (at)
        this.store.write(
          keyOf(at),
          filed(save.text, { at, depth: save.depth, ...stampOf(story) }),
        );
    }
  }

  private async landingOf(
    { text, depth }: ChapterSave,
    story: Story,
  ): Promise<string | undefined> {
    const loaded = await this.saves.loadText(text, story);
    if (loaded.outcome === "refused" || loaded.outcome === "earlier") return;
    const position = positionsOf(loaded.history.at(-1)!.state)[depth];
    if (!position) return;
    await story.load({ type: "scene", file: position.file });
    return chapterAbove(story, position);
  }
}

/** Each chapter that began in the last `steps`, with the index of the moment that shows its first line. */
function entriesIn(
  story: Story,
  history: readonly Moment[],
  steps = Infinity,
): [at: string, end: number][] {
  const entries: [string, number][] = [];
  for (
    let end = Math.max(1, history.length - steps);
    end < history.length;
    end++
  )
    for (const at of chaptersEntered(
      story,
      history[end - 1]!.state,
      history[end]!,
    ))
      entries.push([at, end]);
  return entries;
}
