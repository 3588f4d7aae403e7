// A long file is compiled in parts, cut at headings, so that an edit costs only the part that it is in.
// All that one part leaves to the next is the section names and the ids that it has taken.
import { shiftOp } from "../../../src/delivery/format.ts";
import type { Op } from "../../../src/story/program.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { startProgress } from "../diagnostics/progress.ts";
import { countLineEnds, type Spot } from "../remark/spot.ts";
import { cutByContent } from "../project/cut-by-content.ts";
import { shortHash } from "../project/short-hash.ts";
import { compileBody } from "./body.ts";
import type { Compilation } from "./compilation.ts";
import type { Reference } from "./references.ts";

/** In characters. */
export const PART_LENGTH = 50_000;
const BEFORE_HEADING = /\n(?=\n#{1,6} +[\p{L}\p{N}])/gu;

/** What a part adds to its scene. Its indexes and lines count from its own start. Plain JSON. */
export interface Part {
  ops: Op[];
  lines: number[];
  columns: number[];
  references: Reference[];
  diagnostics: Diagnostic[];
  lineCount: number;
  /** Undefined when one had to give way to that of an earlier part, so that this one holds only here. */
  ids?: number[];
  /** Of its ops. */
  hash: string;
}

export interface PartStore {
  get(key: string): Part | undefined;
  set(key: string, part: Part): void;
}

/** Gives the hash of each part. `salt` is whatever else in the file its parts depend on. */
export function compileParts(
  compilation: Compilation,
  text: string,
  salt: string,
  store?: PartStore,
): string[] {
  let linesBefore = 0;
  const progress = startProgress(`Compiling ${compilation.path}`);
  const hashes = cutIntoParts(text).map((source, at, all) => {
    const isLast = at === all.length - 1;
    const key = shortHash(`${salt}\0${isLast}\0${shortHash(source)}`);
    let part = store?.get(key);
    if (part && claim(compilation, part)) {
      append(compilation, part, linesBefore);
    } else {
      part = compilePart(compilation, source, linesBefore, isLast);
      store?.set(key, part);
    }
    linesBefore += part.lineCount;
    progress.update(at + 1, all.length);
    return part.hash;
  });
  progress.finish();
  return hashes;
}

function cutIntoParts(text: string): string[] {
  const cuts = [...text.matchAll(BEFORE_HEADING)].map(({ index }) => index + 2);
  const starts = [0, ...cuts];
  const sections = starts.map((start, at) => ({
    size: (cuts[at] ?? text.length) - start,
    key: text.slice(start, text.indexOf("\n", start)),
  }));
  return cutByContent(sections, PART_LENGTH).map(([first, end]) =>
    text.slice(starts[first], starts[end]),
  );
}

/** Whether its sections and ids can have the names that they had. If so, it takes them. */
function claim({ sections, ids }: Compilation, part: Part): boolean {
  const headings = part.ops.filter((op) => op.op === "section");
  const names = sections.foresee(headings.map(({ title }) => title));
  return (
    headings.every(({ name }, at) => name === names[at]) &&
    part.ids !== undefined &&
    ids.claim(part.ids)
  );
}

const moved = <Placed extends Spot>(items: Placed[], lines: number): Placed[] =>
  items.map((item) => ({ ...item, line: item.line + lines }));

function append(
  compilation: Compilation,
  part: Part,
  linesBefore: number,
): void {
  const { ops, lines, columns, references, diagnostics, next } = compilation;
  part.ops.forEach((op, at) => {
    if (op.op === "section") compilation.sections.add(op.title, next + at);
    ops.push(shiftOp(op, next));
    lines.push(part.lines[at]! + linesBefore);
    columns.push(part.columns[at]!);
  });
  for (const item of moved(part.references, linesBefore)) references.push(item);
  for (const item of moved(part.diagnostics, linesBefore))
    diagnostics.push(item);
}

function compilePart(
  compilation: Compilation,
  source: string,
  linesBefore: number,
  isLast: boolean,
): Part {
  const { references, diagnostics, next } = compilation;
  const [referred, reported] = [references.length, diagnostics.length];
  compilation.speakers.clear();
  const ids = compilation.ids.record(() =>
    compileBody(compilation, source, linesBefore, isLast),
  );
  const ops = compilation.ops.slice(next).map((op) => shiftOp(op, -next));
  return {
    ops,
    lines: compilation.lines.slice(next).map((line) => line - linesBefore),
    columns: compilation.columns.slice(next),
    references: moved(references.slice(referred), -linesBefore),
    diagnostics: moved(diagnostics.slice(reported), -linesBefore),
    lineCount: countLineEnds(source),
    ids,
    hash: shortHash(JSON.stringify(ops)),
  };
}
