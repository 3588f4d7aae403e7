// Cuts long scenes up and packs short ones together. An edit changes the chunk that it is in,
// and leaves the rest byte for byte the same.
import {
  LABELS_ONLY,
  shiftOp,
  type ChunkEntry,
  type Edition,
  type Piece,
  type StoryIndex,
} from "../../../../src/delivery/format.ts";
import type { Op } from "../../../../src/story/program.ts";
import { own } from "../../../../src/story/values.ts";
import { cutByContent } from "../../../compiler/project/cut-by-content.ts";
import { memoise } from "../../../../src/story/maps.ts";
import { shortHash } from "../../../compiler/project/short-hash.ts";
import type {
  CompiledScene,
  Project,
} from "../../../compiler/project/project.ts";
import type { DataFiles } from "./data-files.ts";
import { openingOf } from "./opening.ts";
import { asSent, eventsApart } from "./sent-ops.ts";

/** In characters of JSON. A chunk is about 20 kB gzip, and a million words make about a hundred. */
const CHUNK_SIZE = 80_000;
const PIECE_SIZE = CHUNK_SIZE / 3;

interface PackedPiece {
  file: string;
  start: number;
  json: string;
  hash: string;
}

/** The dev server packs again on every save, and only the changed scenes are new objects. */
const packed = memoise(piecesOf);

export function packStory(project: Project, files: DataFiles): Edition {
  const pieces = [...project.scenes.values()].flatMap(packed);
  const runs = cutByContent(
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
  for (const { scene } of project.scenes.values())
    for (const op of scene.ops) {
      const events = eventsApart(op);
      if (events && op.op === "draw" && !own(index.pools, op.pool))
        index.pools = { ...index.pools, [op.pool]: files.add(events) };
    }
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

function piecesOf(compiled: CompiledScene): PackedPiece[] {
  const scene = { ...compiled.scene, ops: compiled.scene.ops.map(asSent) };
  const { file, ops, labels, ...rest } = scene;
  const pack = (start: number, json: string): PackedPiece => ({
    file,
    start,
    json,
    hash: shortHash(json),
  });
  const items = ops.map((op) => ({
    size: sizeOf(op),
    key: "id" in op ? op.id : undefined,
  }));
  const about = items.reduce((total, { size }) => total + size, 0);
  const whole = about <= 2 * CHUNK_SIZE && JSON.stringify(scene);
  if (whole && whole.length <= CHUNK_SIZE) return [pack(0, whole)];

  const part = (start: number, content: Omit<Piece, "file">): PackedPiece =>
    pack(start, JSON.stringify({ file, ...rest, ...content }));
  return [
    part(LABELS_ONLY, { ops: [], labels }),
    ...cutByContent(items, PIECE_SIZE).map(([start, end]) =>
      part(start, {
        ops: ops.slice(start, end).map((op) => shiftOp(op, -start)),
      }),
    ),
  ];
}

/** About the length of its JSON, without its indexes, whose digits change with every edit above it. */
function sizeOf(op: Op): number {
  const text = "text" in op ? op.text : op.op === "switch" ? op.cases : op.op;
  return (typeof text === "string" ? text : JSON.stringify(text)).length + 42;
}
