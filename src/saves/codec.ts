// A save as text: a JSON header, with the rest deflated into its `data`.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { hash } from "../story/hash.ts";
import type { Game } from "../story/program.ts";
import {
  bodySchema,
  FORMAT,
  headerSchema,
  type Header,
  type Save,
} from "./format.ts";
import type { Refusal } from "./outcome.ts";
import { parseRecord } from "./store.ts";

/** Unpacked. Real saves are a thousand times smaller. */
const MAX_BYTES = 16 * 1024 * 1024;
const UNREADABLE: Refusal = { outcome: "refused", reason: "unreadable" };

function checksum(json: string, pages: readonly string[] = []): number {
  return pages.reduce((sum, page) => (sum ^ hash(page)) >>> 0, hash(json));
}

export function encode(save: Save): string {
  const { format, game, saveVersion, time, tab, preview, pages, ...body } =
    save;
  const json = JSON.stringify(body);
  const bytes = strToU8(json);
  return JSON.stringify({
    ...{ format, game, saveVersion, time, tab, preview },
    size: bytes.length,
    sum: checksum(json, pages),
    pages,
    data: btoa(strFromU8(deflateSync(bytes, { mem: 2 }), true)),
  });
}

export function decodeHeader(text: string, game: Game): Header | Refusal {
  const stored = parseRecord(text);
  if (typeof stored.format === "number" && stored.format > FORMAT) {
    return {
      outcome: "refused",
      reason: "newer-format",
      saved: stored.format,
      current: FORMAT,
    };
  }
  const { data: header } = headerSchema.safeParse(stored);
  if (header?.format !== FORMAT) return UNREADABLE;
  return header.game === game.id
    ? header
    : { outcome: "refused", reason: "other-game" };
}

/** The text may be anything at all. */
export function decode(text: string, game: Game): Save | Refusal {
  const header = decodeHeader(text, game);
  if ("outcome" in header) return header;
  try {
    const { size, sum, pages, data } = JSON.parse(text);
    if (!(size <= MAX_BYTES && data.length <= 2 * size)) return UNREADABLE;
    // Given `out`, inflating never takes more memory than that.
    const json = strFromU8(
      inflateSync(strToU8(atob(data), true), { out: new Uint8Array(size) }),
    );
    if (checksum(json, pages) !== sum) return UNREADABLE;
    return { ...header, ...bodySchema.parse({ ...JSON.parse(json), pages }) };
  } catch {
    return UNREADABLE;
  }
}
