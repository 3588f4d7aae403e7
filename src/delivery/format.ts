// How a built story is laid out in files. Every URL here is relative to the game's page, and named by its content.
import type { Game, Op, Scene } from "../story/program.ts";

/** A scene, or a run of a long scene's ops. Its jumps count from its own first op, so an edit above it leaves it the same. */
export type Piece = Scene;

/** A chunk's file holds `Piece[]`. Its entry gives, in the same order, each piece's scene and first op. */
export interface ChunkEntry {
  url: string;
  pieces: [file: string, start: number][];
}

/** The `start` of the piece that holds a long scene's labels and no ops. */
export const LABELS_ONLY = -1;

export interface StoryIndex {
  chunks: ChunkEntry[];
  tables: Record<string, string>;
  /** The URLs of the pools that are too large to go in each `draw`. */
  pools?: Record<string, string>;
}

/** The few ops of one scene that the game starts with, by index. */
export interface OpeningScene extends Omit<Piece, "ops"> {
  ops: Record<number, Op>;
}

/** All that is needed to start the story in one language. */
export interface Edition {
  game: Game;
  opening: OpeningScene[];
  index: string;
}

/** The op with every index in it moved along by `offset`. */
export function shiftOp(op: Op, offset: number): Op {
  if (offset === 0) return op;
  if ("to" in op) return { ...op, to: op.to + offset };
  if ("else" in op) return { ...op, else: op.else + offset };
  if (!("options" in op)) return op;
  const options = op.options.map((option) => ({
    ...option,
    to: option.to + offset,
  }));
  return { ...op, options, end: op.end + offset } as Op;
}
