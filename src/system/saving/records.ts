import { config, loadAssets } from "../../delivery/index.ts";
import { Saves } from "../../saves/index.ts";
import type { Journal, Reader } from "../../saves/trace/journal.ts";
import { carry } from "../../saves/load/load.ts";
import { findAsset } from "../../delivery/manifest.ts";
import type { Commit } from "../../story/playthrough.ts";
import type { State } from "../../story/state.ts";
import type { Runtime, Deferred } from "../runtime.ts";

interface Records extends Pick<Deferred, "saves" | "translateHistory"> {
  /** The commits from before this code arrived. */
  missed: Commit[];
  /** Whether a line had been read, or an option picked, before this state showed it. Of a loaded state that is not known. */
  wasRead(state: State, id: string): boolean;
}

async function hasAsset(key: string): Promise<boolean> {
  const colour = /^backgrounds\/(.*)/.exec(key)?.[1];
  if (colour && CSS.supports("color", colour)) return true;
  const manifest = await loadAssets();
  return (
    !!findAsset(manifest, key) ||
    Object.keys(manifest.files).some((other) => other.startsWith(`${key}/`))
  );
}

export function openRecords({ store, journal, story }: Runtime): Records {
  let record!: Reader;
  // The journal is opened below, so that each commit can be compared with the marks as they stood then.
  const held: Journal = { ...journal, open: (reader) => (record = reader) };
  const saves = new Saves(store, held, {
    game: story().game,
    migrations: config.migrations,
    autosaves: config.slots?.auto,
    hasAsset,
  });

  const metBefore = new WeakMap<State, string[]>();
  const missed: Commit[] = [];
  let isCatchingUp = true;
  journal.open((commit, told) => {
    record(commit, told);
    if (isCatchingUp) missed.push(commit);
    const { state, cause } = commit;
    const shown =
      state.rest.type === "choice"
        ? state.rest.options
        : state.messages.slice(-1);
    if (cause === "step")
      metBefore.set(
        state,
        shown.map(({ id }) => id).filter((id) => saves.meta.has(id)),
      );
  });
  isCatchingUp = false;

  return {
    saves,
    missed,
    wasRead: (state, id) => !!metBefore.get(state)?.includes(id),
    async translateHistory(playing, translation) {
      const before = playing.history;
      const loaded = await carry(playing, translation);
      // Every language has the same ops, so the old words could also stand until the next line.
      if (loaded.outcome !== "resumed") return before;
      const marks = new Map(
        before.map(({ state }) => [state.steps, metBefore.get(state)]),
      );
      for (const { state } of loaded.history)
        metBefore.set(state, marks.get(state.steps) ?? []);
      return loaded.history;
    },
  };
}
