import { config } from "../../delivery/index.ts";
import { openSaves, type Saves } from "../../saves/index.ts";
import type { Reader } from "../../saves/journal.ts";
import { findAsset } from "../../stage/manifest.ts";
import type { Commit } from "../../story/playthrough.ts";
import type { State } from "../../story/state.ts";
import type { Shell } from "../shell.ts";
import { loadManifest } from "./staging.ts";

export interface Records {
  saves: Saves;
  /** The commits from before this code arrived. */
  missed: Commit[];
  /** Whether a line was unread, or an option never picked, when this state showed it. */
  wasNew(state: State, id: string): boolean;
}

async function hasAsset(key: string): Promise<boolean> {
  const colour = /^backgrounds\/(.*)/.exec(key)?.[1];
  if (colour && CSS.supports("color", colour)) return true;
  const manifest = await loadManifest();
  return (
    !!findAsset(manifest, key) ||
    Object.keys(manifest.files).some((other) => other.startsWith(`${key}/`))
  );
}

export function openRecords({ store, journal, story }: Shell): Records {
  let record!: Reader;
  const saves = openSaves({
    store,
    // The journal is opened below, so that each commit can be compared with the marks as they stood then.
    journal: { ...journal, open: (reader) => (record = reader) },
    game: story().game,
    migrations: config.migrations,
    autosaves: config.slots?.auto,
    hasAsset,
  });

  const news = new WeakMap<State, string[]>();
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
      news.set(
        state,
        shown.map(({ id }) => id).filter((id) => !saves.meta.has(id)),
      );
  });
  isCatchingUp = false;

  return {
    saves,
    missed,
    wasNew: (state, id) => !!news.get(state)?.includes(id),
  };
}
