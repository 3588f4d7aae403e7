// A save as text: a JSON header, with the rest deflated into its `data`.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { hash } from "../story/hash.ts";
import type { Game } from "../story/program.ts";
import {
  bodySchema,
  headerSchema,
  SAVE_FORMAT,
  type Header,
  type Save,
} from "./format.ts";
import { upgrade } from "./format-1.ts";

/** Inflated. Real saves are a thousand times smaller. */
const MAX_BYTES = 16 * 1024 * 1024;

type Deflated = { size: number; data: string };

export type Refusal =
  | { outcome: "refused"; reason: "unreadable" | "other-game" | "stranded" }
  | {
      outcome: "refused";
      /** For `newer-format` the two numbers are the engine's formats; otherwise they are `saveVersion`s. */
      reason: "newer" | "newer-format" | "no-migration" | "migration-failed";
      saved: number;
      current: number;
      /** What a failed migration threw, for the writer. */
      detail?: string;
    };

const UNREADABLE: Refusal = { outcome: "refused", reason: "unreadable" };

const checksum = (json: string, texts: readonly string[]): number =>
  texts.reduce((sum, text) => (sum ^ hash(text)) >>> 0, hash(json));

export function encode(save: Save): string {
  // Pages would not compress further.
  const { format, game, saveVersion, time, tab, preview, pages, ...body } =
    save;
  const json = JSON.stringify(body);
  const bytes = strToU8(json);
  return JSON.stringify({
    ...{ format, game, saveVersion, time, tab, preview, pages },
    sum: checksum(json, pages),
    size: bytes.length,
    data: btoa(strFromU8(deflateSync(bytes, { mem: 2 }), true)),
  });
}

/** Throws on anything that `encode` could not have written. */
function inflate({ size, data }: Deflated): string {
  if (!(size <= MAX_BYTES && data.length <= 2 * size))
    throw new RangeError("Too large.");
  // Given `out`, inflating never takes more memory than that.
  const out = new Uint8Array(size);
  return strFromU8(inflateSync(strToU8(atob(data), true), { out }));
}

export function readHeader(
  stored: { format?: unknown },
  game: Game,
): Header | Refusal {
  const [saved, current] = [stored.format, SAVE_FORMAT];
  if (typeof saved === "number" && saved > current)
    return { outcome: "refused", reason: "newer-format", saved, current };
  const { data: header } = headerSchema.safeParse(stored);
  if (!header || header.format < 1) return UNREADABLE;
  return header.game === game.id
    ? header
    : { outcome: "refused", reason: "other-game" };
}

/** The text may be anything at all. */
export function decode(text: string, game: Game): Save | Refusal {
  try {
    const stored = JSON.parse(text);
    const header = readHeader(stored, game);
    if ("outcome" in header) return header;
    // The first format also kept `sheets` beside the rest.
    const { sum, size, data, pages = [], sheets = [] } = stored;
    const json = inflate({ size, data });
    const others = sheets.map((sheet: Deflated) => sheet.data);
    if (checksum(json, [...pages, ...others]) !== sum) return UNREADABLE;
    return parseSave({ ...JSON.parse(json), ...header, pages, sheets });
  } catch {
    return UNREADABLE;
  }
}

/** From any format that has been released. Throws unless it is sound. */
export function parseSave(stored: Header & { sheets?: Deflated[] }): Save {
  const { format, sheets = [] } = stored;
  const body = format === 1 ? upgrade(stored, sheets.map(inflate)) : stored;
  const header = { ...headerSchema.parse(stored), format: SAVE_FORMAT };
  return { ...header, ...bodySchema.parse(body) };
}
