import type { Game } from "../../story/program.ts";
import type { Screen } from "../../story/screen.ts";
import type { Refusal } from "../codec.ts";
import type { OldSave, SavesConfig } from "../config.ts";
import { screenSchema } from "../../story/commands/parts.ts";
import type { Checkpoint } from "../format.ts";
import { sameValue, type Values } from "../trace/checkpoint.ts";
import { mapCheckpoint, type Opened } from "./opened.ts";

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
  saved: number,
  game: Game,
  config: SavesConfig,
): Opened | Refusal {
  const { saveVersion: current } = game;
  const refusal = refuseVersion(saved, game, config);
  if (refusal || saved === current) return refusal ?? save;

  const migrated = new Set<unknown>();
  function run(values: Values, screen: Screen): OldSave {
    const old: OldSave = structuredClone({ vars: values, screen });
    const { vars } = old;
    const watched = (old.vars = new Proxy(vars, {
      get: (_, name) => migrated.add(name) && Reflect.get(vars, name),
    }));
    for (let version = saved + 1; version <= current; version++)
      config.migrations![version]!(old);
    return {
      vars: old.vars === watched ? vars : { ...old.vars },
      screen: screenSchema.parse(old.screen),
    };
  }

  function migrateOne(point: Checkpoint): Checkpoint {
    const { state, fresh, seated } = point;
    const screen = (it: Screen): Screen => run(state.vars, it).screen;
    const { vars } = run(state.vars, state.screen);
    const isDefault = (it: string): boolean =>
      sameValue(vars[it], state.vars[it]);
    return {
      ...point,
      state: { ...mapCheckpoint(point, { screen }).state, vars },
      seated: seated && run({ ...state.vars, ...seated }, state.screen).vars,
      fresh: fresh && { ...fresh, defaults: fresh.defaults.filter(isDefault) },
    };
  }

  try {
    return { ...save, migrated, points: save.points.map(migrateOne) };
  } catch (error) {
    const reason = "migration-failed";
    const detail = (error as Error)?.message ?? String(error);
    return { outcome: "refused", reason, saved, current, detail };
  }
}
