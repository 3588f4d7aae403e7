// The things on a table: players, counters, paths and parts.
import { mapValues } from "../../../src/story/values.ts";
import type { Kind, Look, TableData } from "../../../src/table/data.ts";
import { Mistake } from "../diagnostics/diagnostic.ts";
import type { At, Compilation } from "./compilation.ts";

const MAX_PARTS = 1000;
const MAX_PATHS = 200;
const NOT_PLAYERS = ["me", "them", "their", "each", "alternate", "first"];
const NOT_STATS = ["kind", "facing", "owner", "path", "tags", "size"];

export function compilePlayers(table: Compilation): TableData["players"] {
  const players: TableData["players"] = {};
  for (const key of table.names.declared.player) {
    const at = ["players", key];
    const { name, computer, prefers } = table.manifest.players?.[key] ?? {};
    if (NOT_PLAYERS.includes(key))
      table.reject(at, `\`${key}\` has a meaning of its own.`, "Use `you`.");
    if (prefers !== undefined && !computer)
      table.reject(
        at,
        "Only a computer player has `prefers`.",
        "Add `computer: true`.",
      );
    players[key] = {
      name:
        key === "you" && name === undefined
          ? undefined
          : table.label([...at, "name"], name, key),
      computer,
      prefers: table.expression([...at, "prefers"], "integer", prefers, {}),
    };
  }
  if (Object.values(players).every(({ computer }) => computer))
    table.reject(["players"], "Every player is a computer.", "Add `you:`.");
  return players;
}

export function compileCounters(table: Compilation): TableData["counters"] {
  const { counters } = table.manifest;
  const derived = Object.keys(counters).filter((key) => counters[key]!.value);
  return mapValues(counters, (counter, key) => {
    const at = ["counters", key];
    const { min = -Infinity, max = Infinity, value } = counter;
    if (value === undefined && (counter.default < min || counter.default > max))
      table.reject(
        at,
        `\`${key}\` starts at ${counter.default}, outside its \`min\` and \`max\`.`,
        "Give it a `default` between them.",
      );
    const barred = derived.slice(derived.indexOf(key));
    return {
      ...counter,
      label: table.text([...at, "label"], counter.label),
      value: table.expression([...at, "value"], "integer", value, { barred }),
    };
  });
}

export function compileStats(table: Compilation): TableData["stats"] {
  return mapValues(table.manifest.stats, ({ label }, key) => {
    const at = ["stats", key];
    if (NOT_STATS.includes(key))
      table.reject(at, `Every part has a \`${key}\` already.`, "Rename it.");
    return { label: table.text([...at, "label"], label) };
  });
}

export function compileFacings(table: Compilation): TableData["facings"] {
  const facings: TableData["facings"] = {};
  for (const key of table.names.declared.facing) {
    const written = table.manifest.facings?.[key] ?? {};
    const { hidden = key === "back", label, turn } = written;
    const at = ["facings", key, "label"];
    facings[key] = {
      hidden,
      turn,
      label: turn ? table.label(at, label, key) : table.text(at, label),
    };
  }
  return facings;
}

export function compilePaths(table: Compilation): TableData["paths"] {
  const paths: TableData["paths"] = {};
  for (const [name, path] of Object.entries(table.manifest.paths)) {
    const at = ["paths", name];
    const { each, shape, peek, away, limit } = path;
    if (peek && !each)
      table.reject(
        [...at, "peek"],
        "Only a path's owner can peek, and this one has none.",
        "Add `each: true`.",
      );
    if (limit && !table.manifest.rules)
      table.reject(
        [...at, "limit"],
        "A table with no `rules` is a sandbox, where every move is allowed.",
        "Remove `limit`, or add `rules`.",
      );
    const shared = {
      label: table.label([...at, "label"], path.label, name),
      facing: table.known([...at, "facing"], "facing", path.facing),
      dialog: table.known([...at, "dialog"], "dialog", path.dialog),
      ...{ name, shape, peek, away, limit },
    };
    if (!each) paths[name] = shared;
    for (const owner of each ? table.names.declared.player : [])
      paths[`${owner}.${name}`] = { ...shared, owner };
  }
  if (Object.keys(paths).length === 0)
    table.reject(["paths"], "The table has no paths.", "Add one: `deck:`.");
  if (Object.keys(paths).length > MAX_PATHS)
    table.report(["paths"], tooMany(MAX_PATHS, "paths"));
  return paths;
}

export function compileKinds(table: Compilation): TableData["kinds"] {
  return mapValues(table.manifest.parts, (part, key): Kind => {
    const at = ["parts", key];
    const look = (here: At, written: Look, usual?: string): Look => ({
      text: table.text([...here, "text"], written.text, { parts: ["self"] }),
      picture: table.picture([...here, "picture"], written.picture, usual),
    });
    for (const stat in part.stats)
      table.known([...at, "stats", stat], "stat", stat);
    const facings = table.known([...at, "facings"], "facing", part.facings);
    return {
      name: table.label([...at, "name"], part.name, key),
      ...look(at, part, key),
      facings: facings?.length
        ? [...new Set(facings)]
        : table.names.declared.facing,
      looks: mapValues(part.looks, (written, facing) => {
        const here = [...at, "looks", facing];
        table.known(here, "facing", facing);
        return look(here, written);
      }),
      stats: part.stats,
      tags: part.tags,
    };
  });
}

/** A part that starts on `hand` is made once for each player; on `mio.hand`, only for her. */
export function compileParts(
  table: Compilation,
  paths: TableData["paths"],
): TableData["parts"] {
  const parts: TableData["parts"] = {};
  const loads = new Map<string, number>();
  let total = 0;
  for (const [kind, written] of Object.entries(table.manifest.parts)) {
    const at = ["parts", kind, "path"];
    const home = written.path ?? table.names.declared["kind of path"][0];
    if (table.known(at, "path", home)?.startsWith("their."))
      table.reject(at, "Nobody is `their` yet.", "Name the player.");

    for (const [path, { name, owner, limit }] of Object.entries(paths)) {
      if (path !== home && name !== home) continue;
      if ((total += written.count) > MAX_PARTS) {
        table.report(at, tooMany(MAX_PARTS, "parts"));
        return parts;
      }
      loads.set(path, (loads.get(path) ?? 0) + written.count);
      if (loads.get(path)! > (limit ?? Infinity))
        table.reject(
          at,
          `\`${path}\` holds ${limit}, and starts with more.`,
          "Raise its `limit`, or give the part another `path`.",
        );
      const id = owner ? `${owner}.${kind}` : kind;
      for (let copy = 1; copy <= written.count; copy++)
        parts[copy > 1 ? `${id}#${copy}` : id] = { kind, owner, path };
    }
  }
  return parts;
}

function tooMany(most: number, what: string): Mistake {
  return new Mistake(
    "table-too-large",
    `A table may have at most ${most} ${what}, counting each player's.`,
    "Split it into several tables.",
  );
}
