// A save as text: a JSON header, with the rest deflated into its `data`.
import { hash } from "../story/hash.ts";
import type { Game } from "../story/program.ts";
import { deflate, inflate } from "./deflated.ts";
import {
  bodySchema,
  FORMAT,
  headerSchema,
  type Header,
  type Save,
} from "./format.ts";
import type { Refusal } from "./load/outcome.ts";
import { parseRecord } from "./storage/store.ts";

const UNREADABLE: Refusal = { outcome: "refused", reason: "unreadable" };

/** Pages and sheets are stored as they are: they would not compress further. */
type Plain = Pick<Save, "pages" | "sheets">;

function checksum(json: string, { pages = [], sheets = [] }: Plain): number {
  return [...pages, ...sheets.map(({ data }) => data)].reduce(
    (sum, text) => (sum ^ hash(text)) >>> 0,
    hash(json),
  );
}

export function encode(save: Save): string {
  const { format, game, saveVersion, time, tab, preview, ...rest } = save;
  const { pages, sheets, ...body } = rest;
  const json = JSON.stringify(body);
  return JSON.stringify({
    ...{ format, game, saveVersion, time, tab, preview, pages, sheets },
    sum: checksum(json, save),
    ...deflate(json),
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
    const { size, sum, data, pages, sheets } = JSON.parse(text);
    const json = inflate({ size, data });
    if (checksum(json, { pages, sheets }) !== sum) return UNREADABLE;
    const body = bodySchema.parse({ ...JSON.parse(json), pages, sheets });
    return { ...header, ...body };
  } catch {
    return UNREADABLE;
  }
}
