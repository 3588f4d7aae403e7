import type { Game } from "../../story/program.ts";
import type { Screen } from "../../story/screen.ts";
import type { OldSave, SavesConfig } from "../config.ts";
import { screenSchema } from "../../story/commands/parts.ts";
import type { Checkpoint } from "../format.ts";
import { sameValue, type Values } from "../trace/checkpoint.ts";
import type { Opened } from "./opened.ts";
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
  const migrated = new Set<unknown>();
  const run: Run = (vars, screen) => {
    const copy = structuredClone({ vars, screen });
    const get = (target: object, name: string | symbol): unknown =>
      migrated.add(name) && Reflect.get(target, name);
    const parts = {
      ...copy,
      vars: new Proxy<OldSave["vars"]>(copy.vars, { get }),
    };
    const watched = parts.vars;
    for (const migration of chain) migration(parts);
    return {
      vars: parts.vars === watched ? copy.vars : { ...parts.vars },
      screen: screenSchema.parse(parts.screen),
    };
  };
  try {
    return {
      ...save,
      migrated,
      snapshot: migrateCheckpoint(save.snapshot, run),
      bases: save.bases.map((base) => migrateCheckpoint(base, run)),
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

type Run = (vars: Values, screen: Screen) => OldSave;

function migrateCheckpoint(old: Checkpoint, run: Run): Checkpoint {
  const { state, fresh, seated } = old;
  const { vars, screen } = run(state.vars, state.screen);
  const stack = state.stack.map((frame) =>
    frame.screen
      ? { ...frame, screen: run(state.vars, frame.screen).screen }
      : frame,
  );
  return {
    ...old,
    state: { ...state, vars, screen, stack },
    seated: seated && run({ ...state.vars, ...seated }, state.screen).vars,
    fresh: fresh && {
      ...fresh,
      defaults: fresh.defaults.filter((name) =>
        sameValue(vars[name], state.vars[name]),
      ),
    },
  };
}
