// Gives each `draw` the events of its pool.
import type { PoolEvent } from "../../../../src/story/program.ts";
import { Mistake, type Diagnostic } from "../../diagnostics/diagnostic.ts";
import { suggest } from "../../diagnostics/suggest.ts";
import { groupBy } from "../../../../src/story/maps.ts";
import { shortHash } from "../../project/short-hash.ts";
import type { Reference } from "../../scene/references.ts";

export interface Pool {
  /** In the order of the files. Every `draw` of the pool has this very array. */
  events: PoolEvent[];
  hash: string;
}

export function poolsIn(references: Reference[]): Map<string, Pool> {
  const members = references.filter((it) => it.type === "event");
  const pools = new Map<string, Pool>();
  for (const [name, group] of groupBy(members, ({ pool }) => pool)) {
    const events = group.map(({ event }) => event);
    pools.set(name, { events, hash: shortHash(JSON.stringify(events)) });
  }
  return pools;
}

export function findPool(pools: Map<string, Pool>, name: string): Pool {
  const pool = pools.get(name);
  if (pool) return pool;
  throw new Mistake(
    "unknown-pool",
    `No section is in the pool \`${name}\`.`,
    suggest(
      name,
      pools.keys(),
      `Write \`event ${name}\` under a heading, in a file that is no draft.`,
    ),
  );
}

/** A warning at the first event of each pool that nothing draws from. */
export function undrawnPools(references: Reference[]): Diagnostic[] {
  const drawn = new Set(
    references.flatMap((it) => (it.type === "draw" ? it.pool : [])),
  );
  const told = new Set(drawn);
  return references.flatMap((it) => {
    if (it.type !== "event" || told.has(it.pool)) return [];
    told.add(it.pool);
    return new Mistake(
      "undrawn-pool",
      `Nothing draws from the pool \`${it.pool}\`.`,
      suggest(
        it.pool,
        drawn,
        `Write \`draw ${it.pool}\` where its events may happen.`,
      ),
    ).at(it.place, "warning");
  });
}
