// Cuts long scenes up and packs short ones together. Where a cut falls depends on the content around it,
// never on an offset, so an edit changes the chunk that it is in and leaves the rest byte for byte the same.
import {
  LABELS_ONLY,
  shiftOp,
  type ChunkEntry,
  type Edition,
  type Piece,
  type StoryIndex,
} from "../../src/delivery/format.ts";
import { hash } from "../../src/story/hash.ts";
import { shortHash } from "../assets/cache.ts";
import type { CompiledScene, Project } from "../project/project.ts";
import type { DataFiles } from "./data-files.ts";
import { openingOf } from "./opening.ts";

/** In characters of JSON. A chunk is about 20 kB gzip, and a million words make about a hundred. */
const CHUNK_SIZE = 80_000;
const PIECE_SIZE = CHUNK_SIZE / 3;

interface PackedPiece {
  file: string;
  start: number;
  json: string;
  hash: string;
}

interface Cuttable {
  size: number;
  /** What decides whether a cut may follow this item. It should outlast edits elsewhere. */
  key?: string;
}

/** The dev server packs again on every save, and only the changed scenes are new objects. */
const packed = new WeakMap<CompiledScene, PackedPiece[]>();

export function packStory(project: Project, files: DataFiles): Edition {
  const pieces = [...project.scenes.values()].flatMap((compiled) => {
    if (!packed.has(compiled)) packed.set(compiled, piecesOf(compiled));
    return packed.get(compiled)!;
  });
  const runs = cut(
    pieces.map(({ file, start, json, hash }) => ({
      size: json.length,
      key: start > 0 ? hash : file,
    })),
    CHUNK_SIZE,
  );
  const index: StoryIndex = {
    chunks: runs.map((run) => chunkOf(pieces.slice(...run), files)),
    tables: Object.fromEntries(
      [...project.tables].map(([name, { data }]) => [name, files.add(data)]),
    ),
  };
  return {
    game: project.game,
    opening: openingOf(project),
    index: files.add(index),
  };
}

function chunkOf(pieces: PackedPiece[], files: DataFiles): ChunkEntry {
  return {
    url: files.addText(
      `[${pieces.map(({ json }) => json).join()}]`,
      shortHash(pieces.map(({ hash }) => hash).join()),
    ),
    pieces: pieces.map(({ file, start }) => [file, start]),
  };
}

function piecesOf({ scene }: CompiledScene): PackedPiece[] {
  const { file, ops, labels, ...rest } = scene;
  const pack = (start: number, json: string): PackedPiece => ({
    file,
    start,
    json,
    hash: shortHash(json),
  });
  const whole = JSON.stringify(scene);
  if (whole.length <= CHUNK_SIZE) return [pack(0, whole)];

  const part = (start: number, content: Omit<Piece, "file">): PackedPiece =>
    pack(start, JSON.stringify({ file, ...rest, ...content }));
  const runs = cut(
    ops.map((op) => ({
      // Without its indexes, whose digits change with every edit above it.
      size: JSON.stringify("text" in op ? op.text : op.op).length + 40,
      key: "id" in op ? op.id : undefined,
    })),
    PIECE_SIZE,
  );
  return [
    part(LABELS_ONLY, { ops: [], labels }),
    ...runs.map(([start, end]) =>
      part(start, {
        ops: ops.slice(start, end).map((op) => shiftOp(op, -start)),
      }),
    ),
  ];
}

/** Runs of about `target` in size, and from a half to twice that. */
function cut(items: Cuttable[], target: number): [number, number][] {
  const runs: [number, number][] = [];
  let start = 0;
  let total = 0;
  items.forEach(({ size, key }, index) => {
    total += size;
    const chosen =
      total >= target / 2 && key && hash(key) % (target >> 1) < size;
    if (chosen || total >= 2 * target || index === items.length - 1) {
      runs.push([start, index + 1]);
      start = index + 1;
      total = 0;
    }
  });
  return runs;
}
