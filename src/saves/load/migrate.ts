import type { Game } from "../../story/program.ts";
import type { Screen } from "../../story/screen.ts";
import type { Migration, OldSave, SavesConfig } from "../config.ts";
import { screenSchema } from "../../story/commands/parts.ts";
import type { Checkpoint, Opened } from "../format.ts";
import { sameValue } from "../trace/checkpoint.ts";
import type { Refusal } from "./outcome.ts";

/** Why a save of this version cannot be brought up to the game's, if it cannot. */
export function refuseVersion(
  saved: number,
  { saveVersion: current }: Game,
  { migrations = {} }: SavesConfig,
): Refusal | undefined {
  if (saved > current)
    return { outcome: "refused", reason: "newer", saved, current };
  for (let version = saved + 1; version <= current; version++)
    if (!migrations[version])
      return { outcome: "refused", reason: "no-migration", saved, current };
  return undefined;
}

export function migrate(
  save: Opened,
  game: Game,
  config: SavesConfig,
): Opened | Refusal {
  const { saveVersion: saved } = save;
  const { saveVersion: current } = game;
  if (saved === current) return save;
  const refusal = refuseVersion(saved, game, config);
  if (refusal) return refusal;

  const chain = Array.from(
    { length: current - saved },
    (_, step) => config.migrations![saved + step + 1]!,
  );
  try {
    return {
      ...save,
      snapshot: migrateCheckpoint(save.snapshot, chain),
      bases: save.bases.map((base) => migrateCheckpoint(base, chain)),
    };
  } catch (error) {
    const detail = (error as Error)?.message ?? String(error);
    return {
      outcome: "refused",
      reason: "migration-failed",
      saved,
      current,
      detail,
    };
  }
}

function migrateCheckpoint(old: Checkpoint, chain: Migration[]): Checkpoint {
  const { state, fresh } = old;
  const run = (screen: Screen): OldSave => {
    const parts = structuredClone({ vars: state.vars, screen });
    for (const migration of chain) migration(parts);
    return {
      vars: { ...parts.vars },
      screen: screenSchema.parse(parts.screen),
    };
  };
  const { vars, screen } = run(state.screen);
  const stack = state.stack.map((frame) =>
    frame.screen ? { ...frame, screen: run(frame.screen).screen } : frame,
  );
  return {
    ...old,
    state: { ...state, vars, screen, stack },
    fresh: fresh && {
      ...fresh,
      defaults: fresh.defaults.filter((name) =>
        sameValue(vars[name], state.vars[name]),
      ),
    },
  };
}
