/**
 * An immutable sparse array, as a tree of three levels. A change copies one path and shares the rest,
 * so the checker can keep a state for every block, and compare two by what they do not share.
 */
export type Vector<T> = Level<Level<Level<T>>>;
type Level<T> = readonly (T | undefined)[];

const NONE: readonly never[] = [];

export function read<T>(vector: Vector<T>, index: number): T | undefined {
  return vector[index >> 8]?.[(index >> 4) & 15]?.[index & 15];
}

export function write<T>(
  vector: Vector<T>,
  index: number,
  value: T | undefined,
): Vector<T> {
  if (read(vector, index) === value) return vector;
  const root = vector.slice();
  const middle = (root[index >> 8] ?? NONE).slice();
  const leaf = (middle[(index >> 4) & 15] ?? NONE).slice();
  leaf[index & 15] = value;
  middle[(index >> 4) & 15] = leaf;
  root[index >> 8] = middle;
  return root;
}

/** Visits, in order, each index at which the two hold something different. */
export function compare<T>(
  a: Vector<T>,
  b: Vector<T>,
  visit: (index: number, inA: T | undefined, inB: T | undefined) => void,
): void {
  if (a === b) return;
  for (let i = 0; i < a.length || i < b.length; i++) {
    const middleA: Level<Level<T>> = a[i] ?? NONE;
    const middleB: Level<Level<T>> = b[i] ?? NONE;
    if (middleA === middleB) continue;
    for (let j = 0; j < middleA.length || j < middleB.length; j++) {
      const leafA: Level<T> = middleA[j] ?? NONE;
      const leafB: Level<T> = middleB[j] ?? NONE;
      if (leafA === leafB) continue;
      for (let k = 0; k < leafA.length || k < leafB.length; k++) {
        if (leafA[k] !== leafB[k])
          visit((i << 8) | (j << 4) | k, leafA[k], leafB[k]);
      }
    }
  }
}
