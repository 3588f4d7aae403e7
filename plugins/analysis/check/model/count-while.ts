/** A binary search of a list in which all that pass come first. */
export function countWhile<Item>(
  items: readonly Item[],
  passes: (item: Item) => boolean,
): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle]!)) low = middle + 1;
    else high = middle;
  }
  return low;
}
