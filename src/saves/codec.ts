// A save as text: a JSON header, with the rest deflated into its `data`.
import { hash } from "../story/hash.ts";
import type { Game } from "../story/program.ts";
import { deflate, inflate, type Deflated } from "./deflated.ts";
import {
  bodySchema,
  headerSchema,
  SAVE_FORMAT,
  type Header,
  type Save,
} from "./format.ts";
import { upgrade } from "./format-1.ts";
import type { Refusal } from "./load/outcome.ts";
import { parseRecord } from "./storage/store.ts";

const UNREADABLE: Refusal = { outcome: "refused", reason: "unreadable" };

const checksum = (json: string, texts: readonly string[]): number =>
  texts.reduce((sum, text) => (sum ^ hash(text)) >>> 0, hash(json));

export function encode(save: Save): string {
  // Pages would not compress further.
  const { format, game, saveVersion, time, tab, preview, pages, ...body } =
    save;
  const json = JSON.stringify(body);
  return JSON.stringify({
    ...{ format, game, saveVersion, time, tab, preview, pages },
    sum: checksum(json, pages),
    ...deflate(json),
  });
}

export function decodeHeader(text: string, game: Game): Header | Refusal {
  const stored = parseRecord(text);
  if (typeof stored.format === "number" && stored.format > SAVE_FORMAT) {
    return {
      outcome: "refused",
      reason: "newer-format",
      saved: stored.format,
      current: SAVE_FORMAT,
    };
  }
  const { data: header } = headerSchema.safeParse(stored);
  if (!header || header.format < 1) return UNREADABLE;
  return header.game === game.id
    ? header
    : { outcome: "refused", reason: "other-game" };
}

/** The text may be anything at all. */
export function decode(text: string, game: Game): Save | Refusal {
  const header = decodeHeader(text, game);
  if ("outcome" in header) return header;
  try {
    // The first format also kept `sheets` beside the rest.
    const { sum, size, data, pages = [], sheets = [] } = JSON.parse(text);
    const json = inflate({ size, data });
    const others = sheets.map((sheet: Deflated) => sheet.data);
    if (checksum(json, [...pages, ...others]) !== sum) return UNREADABLE;
    return parseSave({ ...JSON.parse(json), ...header, pages, sheets });
  } catch {
    return UNREADABLE;
  }
}

/** From any format that has been released. Throws unless it is sound. */
export function parseSave(stored: Header): Save {
  const body = bodySchema.parse(stored.format === 1 ? upgrade(stored) : stored);
  return { ...headerSchema.parse(stored), ...body, format: SAVE_FORMAT };
}
