/** A 53-bit hash of a string. Draws and line ids rest on it, so changing it changes what saves mean. */
export function hash(text: string): number {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul((high << 5) + (high >>> 27) + unit, 0x27d4eb2f);
  }
  low = scramble(low + scramble(high));
  high = scramble(high + low);
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** The 32-bit finaliser of MurmurHash3: every input bit affects every output bit. */
function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** The draw number `count` of a stream. It depends on nothing else, so streams cannot disturb each other. */
export function luck(
  seed: number,
  stream: string,
  count: number,
  low: number,
  high: number,
): number {
  return low + (hash(`${seed}:${count}:${stream}`) % (high - low + 1));
}
