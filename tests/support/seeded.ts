export type Random = ReturnType<typeof seeded>;

/** Random numbers (Mulberry32) that are the same for the same seed. */
export function seeded(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1);
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  const int = (low: number, high: number) =>
    low + Math.floor(next() * (high - low + 1));
  return {
    int,
    chance: (odds: number) => next() < odds,
    pick: <T>(items: readonly T[]) => items[int(0, items.length - 1)],
  };
}
