// Text, deflated into base 64.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** Inflated. Real saves are a thousand times smaller. */
const MAX_BYTES = 16 * 1024 * 1024;

export interface Deflated {
  size: number;
  data: string;
}

export function deflate(text: string): Deflated {
  const bytes = strToU8(text);
  const data = btoa(strFromU8(deflateSync(bytes, { mem: 2 }), true));
  return { size: bytes.length, data };
}

/** Throws on anything that `deflate` could not have given. */
export function inflate({ size, data }: Deflated): string {
  if (!(size <= MAX_BYTES && data.length <= 2 * size))
    throw new RangeError("Too large.");
  // Given `out`, inflating never takes more memory than that.
  const out = new Uint8Array(size);
  return strFromU8(inflateSync(strToU8(atob(data), true), { out }));
}
