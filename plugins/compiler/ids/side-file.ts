// The side file of a scene: `start.md.ids` beside `start.md`.
import {
  templateWords,
  wordsOf,
} from "../../../src/saves/places/fingerprints.ts";
import type { Scene } from "../../../src/story/program.ts";

export const SIDE_SUFFIX = ".ids";

const FORMAT = 1;
const HEADER = `# Line ids, format ${FORMAT}. \`paperstage ids\` writes this file; commit it with its scene.`;
const WORDS_KEPT = 100;

export interface Entry {
  id: string;
  /** `line`, `option`, `input` or `command`, a space, and the first words. */
  text: string;
}

function entry(id: string, kind: string, words: string): Entry {
  const start =
    words.length > WORDS_KEPT
      ? [...words.slice(0, 2 * WORDS_KEPT)].slice(0, WORDS_KEPT).join("")
      : words;
  return { id, text: `${kind} ${start}`.replace(/\s+/g, " ").trim() };
}

/** Everything in a scene that a read mark, a recording or a translation can hang on, in the order of the source. */
export function entriesOf({ ops }: Scene): Entry[] {
  const entries: Entry[] = [];
  const options = new Map<number, Entry>();
  for (const [index, op] of ops.entries()) {
    if (op.op === "say") {
      const speaker = op.who === undefined ? "" : `${op.who}: `;
      entries.push(entry(op.id, "line", speaker + templateWords(op.text)));
    } else if (op.op === "choice") {
      for (const { id, to, text } of op.options)
        options.set(to, entry(id, "option", templateWords(text)));
    } else if ((op.op === "input" || op.op === "command") && op.id) {
      entries.push(entry(op.id, op.op, wordsOf(ops, index)));
    } else if (options.has(index)) {
      entries.push(options.get(index)!);
    }
  }
  return entries;
}

/** Git merges edits to two lines only if a line lies between them, hence the blank ones. */
export function formatSideFile(entries: readonly Entry[]): string {
  const lines = entries.map(({ id, text }) => `${id} ${text}`);
  return `${[HEADER, ...lines].join("\n\n")}\n`;
}

/** Undefined if it is in a later format. Conflict markers are passed over, which leaves the entries of both sides. */
export function parseSideFile(text: string): Entry[] | undefined {
  if (Number(/^# Line ids, format (\d+)/m.exec(text)?.[1]) > FORMAT)
    return undefined;
  const lines = text.matchAll(/^([0-9a-v]{8}) ([^\n]*\S)/gm);
  return Array.from(lines, ([, id, rest]) => ({ id: id!, text: rest! }));
}
