// The stored `meta` variables.
import { variableIn } from "../../story/snapshot.ts";
import { hash } from "../../story/hash.ts";
import { memoise } from "../../story/maps.ts";
import type { Commit } from "../../story/playthrough.ts";
import type { Game } from "../../story/program.ts";
import { fit, own, type Json, type Value } from "../../story/values.ts";
import { sameValue } from "../trace/checkpoint.ts";
import { keepsLatest, mergeValue, withoutLoss } from "./merge-value.ts";
import { parseRecord, stringifyRecord, type Store } from "./store.ts";

export const LOSSES_KEY = "losses";
const MAX_LOSSES = 200;

/**
 * A value can come back to where an old save left it, and so hide that the save is old.
 * Hence each playthrough's last loss to each variable is remembered, by step, with the step up to which a gain has since made good.
 */
type Loss = [seed: number, name: string, step: number, madeGood: number];

const metaNames = memoise(({ vars }: Game) =>
  Object.keys(vars).filter((name) => name.startsWith("meta.")),
);

/** Stores what one step wrote. True if that changed anything. */
export function noteWrites(store: Store, game: Game, commit: Commit): boolean {
  const { previous, state } = commit;
  const isNewGame = previous.rest.type === "start";
  const written = metaNames(game).filter(
    (name) => variableIn(state, name) !== variableIn(previous, name),
  );
  if (written.length === 0 && !isNewGame) return false;

  const { seed, steps } = state;
  const known = parseRecord(store.read(LOSSES_KEY)).losses ?? [];
  // `?seed=` gives a new game the seed of an earlier one.
  let losses = [known]
    .flat()
    .filter((loss): loss is Loss => Array.isArray(loss))
    .filter((loss) => !isNewGame || loss[0] !== seed);
  const record = parseRecord(store.read("vars"));
  const changes: Record<string, Value> = {};
  for (const name of written) {
    const variable = game.vars[name]!;
    const stored = fit(variable, record[name]) ?? variable.default;
    const [after, before] = [state.vars[name]!, previous.vars[name]!];
    const merged = mergeValue(variable, stored, after, before);
    const kept = withoutLoss(variable, stored, merged);
    const last = losses.find((loss) => loss[0] === seed && loss[1] === name);
    const madeGood = last?.[3] ?? 0;
    const value = steps <= madeGood ? kept : merged;
    if (!sameValue(value, stored)) changes[name] = value;

    if (!sameValue(value, kept))
      losses = [
        ...losses.filter((loss) => loss !== last).slice(1 - MAX_LOSSES),
        [seed, name, steps, madeGood],
      ];
    else if (name in changes)
      losses = losses.map((loss) =>
        loss[1] === name
          ? [loss[0], name, loss[2], loss === last ? steps : loss[2]]
          : loss,
      );
  }
  if (!sameValue(losses, known))
    store.write(LOSSES_KEY, stringifyRecord({ losses }));
  if (Object.keys(changes).length === 0) return false;
  store.write("vars", changedVars(store, game, changes));
  return true;
}

/** The stored variables with these changes. `$over` says which text they were made to. */
export function changedVars(
  store: Store,
  game: Game,
  changes: Record<string, Json>,
): string {
  return stringifyRecord({
    $version: game.saveVersion,
    ...parseRecord(store.read("vars")),
    ...changes,
    $over: hash(store.stored("vars") ?? ""),
  });
}

/** What the stored variables gain from those of another device or tab. A name that is not declared may be a newer build's. */
export function gainedFrom(
  store: Store,
  game: Game,
  text: string | undefined,
): Record<string, Json> {
  const record = parseRecord(store.read("vars"));
  const gained = Object.entries(parseRecord(text)).flatMap(([name, value]) => {
    const variable = own(game.vars, name);
    if (!variable)
      return name.startsWith("$") || name in record ? [] : [[name, value]];
    const stored = fit(variable, record[name]);
    const given = fit(variable, value);
    if (stored === undefined) return [[name, value]];
    if (given === undefined || keepsLatest(variable)) return [];
    const merged = mergeValue(variable, stored, given);
    return sameValue(merged, stored) ? [] : [[name, merged]];
  });
  return Object.fromEntries(gained);
}
