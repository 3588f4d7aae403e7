/** Adds to the list under a key. */
export function append<Key, Item>(
  lists: Map<Key, Item[]>,
  key: Key,
  item: Item,
): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** Node 20 and Safari 16.4 have no `Map.groupBy`. */
export function groupBy<Key, Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

/** Works each result out once. It keeps no object alive for being a key. */
export function memoise<Key extends object | string, Result>(
  make: (key: Key) => Result,
): (key: Key) => Result {
  const [byText, byObject] = [new Map(), new WeakMap()];
  return (key) => {
    const known = (typeof key === "string" ? byText : byObject) as Map<
      Key,
      Result
    >;
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key)!;
  };
}
