// Finds the keys of a YAML document. The library compares each key with all before it, which a long list of variables makes slow.
import { isNode, isScalar, isSeq, visit, type Document, type Pair } from "yaml";

export type Offsets = readonly [start: number, end?: number, ...rest: number[]];

export interface KeyIndex {
  /** The keys that repeat an earlier one. */
  repeats: Offsets[];
  /** Where the entry at this path was written, or else the nearest entry above it. */
  offsetsOf(path: readonly PropertyKey[]): Offsets;
  /** Whether a number at or under this path is written with a point, which its value may not show. */
  hasPoint(path: readonly PropertyKey[]): boolean;
}

export function indexKeys(document: Document): KeyIndex {
  const maps = new Map<unknown, Map<string, Pair>>();
  const repeats: Offsets[] = [];
  visit(document, {
    Map(_, map) {
      const pairs = new Map<string, Pair>();
      maps.set(map, pairs);
      for (const pair of map.items) {
        if (!isScalar(pair.key)) continue;
        const key = String(pair.key.value);
        if (pairs.has(key)) repeats.push(pair.key.range!);
        else pairs.set(key, pair);
      }
    },
  });

  function offsetsOf(path: readonly PropertyKey[]): Offsets {
    let node: unknown = document.contents;
    let offsets: Offsets = [0];
    for (const key of path) {
      const pair = maps.get(node)?.get(String(key));
      const marker: unknown = isSeq(node) ? node.items[Number(key)] : pair?.key;
      if (!isNode(marker)) break;
      offsets = marker.range ?? offsets;
      node = pair ? pair.value : marker;
    }
    return offsets;
  }

  function hasPoint(path: readonly PropertyKey[]): boolean {
    const node = path.reduce<unknown>(
      (above, key) => maps.get(above)?.get(String(key))?.value,
      document.contents,
    );
    let found = false;
    visit(isNode(node) ? node : null, {
      Scalar(role, { value, source = "" }) {
        found ||=
          role !== "key" && typeof value === "number" && source.includes(".");
      },
    });
    return found;
  }

  return { repeats, offsetsOf, hasPoint };
}
