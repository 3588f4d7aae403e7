import assert from "node:assert/strict";
import {
  Player,
  type PlayerOptions,
} from "../../plugins/analysis/headless/player.ts";
import {
  describeEvent,
  eventOf,
} from "../../plugins/analysis/headless/events.ts";
import {
  storyOf,
  type Project,
} from "../../plugins/compiler/project/project.ts";
import { follow } from "../../plugins/analysis/saves/save-file.ts";
import { capture } from "../../src/saves/trace/capture.ts";
import { encode } from "../../src/saves/codec.ts";
import { Saves } from "../../src/saves/index.ts";
import { createJournal } from "../../src/saves/trace/journal.ts";
import { loadText } from "../../src/saves/load/load.ts";
import type { LoadOptions } from "../../src/saves/load/outcome.ts";
import { openStore, readMetaVars } from "../../src/saves/storage/store.ts";

export { compile, type Sources } from "../support/story.ts";

export function start(project: Project, options: PlayerOptions = {}) {
  const player = new Player(project, { seed: 1, ...options });
  follow(player.playthrough);
  return player;
}

export const shown = ({ state }: Player) => describeEvent(eventOf(state)!);

/** Plays until this text is on screen for the `times`th time, giving the answers on the way. */
export function playTo(
  player: Player,
  text: string,
  answers: string[] = [],
  times = 1,
) {
  const left = [...answers];
  while (times > 0) {
    if (player.canAdvance) player.advance();
    else player.choose(left.shift()!);
    if (shown(player)?.includes(text)) times--;
  }
  return player;
}

/** Takes the first option of each choice. */
export function readLines(player: Player, lines: number) {
  while (lines > 0 && player.state.rest.type !== "ending") {
    if (player.canAdvance) player.advance();
    else player.choose("#1");
    if (player.state.rest.type === "line") lines--;
  }
  return player;
}

export const saveOf = (player: Player) => encode(capture(player.playthrough));

/** Loads a save. `rest` is what the player then reads, up to a question or the end. */
export async function resume(
  text: string,
  project: Project,
  options?: LoadOptions,
) {
  const loaded = await loadText(text, storyOf(project), options);
  assert.ok(loaded.outcome !== "refused", JSON.stringify(loaded));
  const player = start(project);
  player.restore(loaded.history);
  const rest = [shown(player)];
  for (; player.canAdvance && rest.length < 50; rest.push(shown(player)))
    player.advance();
  player.restore(loaded.history);
  return {
    ...loaded,
    player,
    rest: rest.filter((line) => line !== "The end: end"),
  };
}

/** As localStorage is specified: a write that would pass the quota throws, and changes nothing. */
export class MemoryStorage {
  items = new Map<string, string>();
  quota = Infinity;

  get length() {
    return this.items.size;
  }
  get used() {
    return [...this.items].flat().join("").length;
  }
  key = (index: number) => [...this.items.keys()][index] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => void this.items.delete(key);
  setItem(key: string, text: string) {
    const before = this.items.has(key) ? key + this.items.get(key) : "";
    const growth = key.length + text.length - before.length;
    if (this.quota < Infinity && growth > 0 && this.used + growth > this.quota)
      throw new DOMException("Full", "QuotaExceededError");
    this.items.set(key, text);
  }
}

/** A page with a new game in it, as far as saves go. */
export function openTab(
  project: Project,
  storage: MemoryStorage,
  options: LoadOptions = {},
  seed = 1,
) {
  const store = openStore(project.game.id, () => storage);
  const journal = createJournal();
  const player = new Player(project, { seed, vars: readMetaVars(store) });
  journal.follow(player.playthrough);
  const saves = new Saves(store, journal, { game: project.game, ...options });
  return { store, saves, player, game: player.playthrough };
}
