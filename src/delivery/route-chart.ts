// The story as a player's chart shows it. The build sends all of it; the page draws only what has been read.

/** A `fork` has no words: it is a section of logic alone, or a pool of events. */
export type StopKind = "section" | "choice" | "ending" | "fork";

export interface Stop {
  kind: StopKind;
  /** An index into `chapters`. */
  chapter: number;
  /** A section's heading, or an ending's title. */
  title?: string;
  /** For a section with no heading: the first words of its first line. */
  opening?: string;
  /** The ids of a section's lines, end to end. */
  lines?: string;
  ending?: string;
  /** The section that a choice is in. */
  within?: number;
  options?: { id: string; text: string; next: number[] }[];
  /** Where it can lead, other than by an option. These numbers, like all others, are indexes into `stops`. */
  next: number[];
}

export interface RouteChart {
  /** One with no `at` gathers what no chapter leads to. `start` is its first stop. */
  chapters: { title: string; at?: string; start?: number }[];
  /** A stop comes after all that lead to it, loops apart, and a branch stays together. */
  stops: Stop[];
}

const ID_LENGTH = 8;

export const linesOf = ({ lines = "" }: Stop): string[] =>
  Array.from({ length: lines.length / ID_LENGTH }, (_, at) =>
    lines.slice(at * ID_LENGTH, (at + 1) * ID_LENGTH),
  );
