import type { Tally } from "../../story/tally.ts";

type Counts = Tally<unknown>[string];

const NO_COUNTS: Counts = {};
/** Few shards change from one save to the next. */
const compared = new WeakMap<Counts, { other: Counts; names: string[] }>();

/** The names whose counts are not the same. */
export function differing(
  earlier: Tally<unknown>,
  later: Tally<unknown>,
): string[] {
  return Object.keys({ ...earlier, ...later }).flatMap((at) => {
    const [shard = NO_COUNTS, other = NO_COUNTS] = [earlier[at], later[at]];
    if (shard === other) return [];
    const known = compared.get(shard);
    if (known?.other === other) return known.names;
    const names: string[] = [];
    for (const name in other) if (shard[name] !== other[name]) names.push(name);
    for (const name in shard) if (other[name] === undefined) names.push(name);
    compared.set(shard, { other, names: names.sort() });
    return names;
  });
}
