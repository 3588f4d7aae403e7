// Finds the keys of a YAML document. The library compares each key with all before it, which a long list of variables makes slow.
import { isNode, isScalar, isSeq, visit, type Document, type Pair } from "yaml";

export interface KeyIndex {
  /** The offsets of the keys that repeat an earlier one. */
  repeats: number[];
  /** Where the entry at this path was written, or else the nearest entry above it. */
  offsetOf(path: readonly PropertyKey[]): number;
}

export function indexKeys(document: Document): KeyIndex {
  const maps = new Map<unknown, Map<string, Pair>>();
  const repeats: number[] = [];
  visit(document, {
    Map(_, map) {
      const pairs = new Map<string, Pair>();
      maps.set(map, pairs);
      for (const pair of map.items) {
        if (!isScalar(pair.key)) continue;
        const key = String(pair.key.value);
        if (pairs.has(key)) repeats.push(pair.key.range![0]);
        else pairs.set(key, pair);
      }
    },
  });

  function offsetOf(path: readonly PropertyKey[]): number {
    let node: unknown = document.contents;
    let offset = 0;
    for (const key of path) {
      const pair = maps.get(node)?.get(String(key));
      const marker: unknown = isSeq(node) ? node.items[Number(key)] : pair?.key;
      if (!isNode(marker)) break;
      offset = marker.range?.[0] ?? offset;
      node = pair ? pair.value : marker;
    }
    return offset;
  }

  return { repeats, offsetOf };
}
