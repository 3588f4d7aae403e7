// What an import left out or changed, with what holds up most of the story first.
import { append } from "../../../../src/story/maps.ts";

/** Thrown where a statement has no counterpart. Its message says what stands in the way. */
export class Unconvertible extends Error {
  constructor(what: string) {
    // A large game throws thousands, and no stack of theirs is read.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(what);
    Error.stackTraceLimit = stackTraceLimit;
  }
}

export function tolerating<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unconvertible) return undefined;
    throw error;
  }
}

/** A line of the game that is imported. */
export interface Source {
  file: string;
  line: number;
  /** As written, without its block. */
  head: string;
}

export const placeOf = ({ file, line }: Source): string => `${file}:${line}`;

const SECTIONS = {
  marked: [
    "To settle",
    "Each may change where the story goes, and has a `todo` at its place. `paperstage pack` refuses the game until they are gone.",
  ],
  left: ["Left as comments in the story", ""],
  changed: ["Converted with a difference", ""],
  outside: ["Outside the story", ""],
} as const;

type Section = keyof typeof SECTIONS;
export type Counts = Record<Section, number>;

interface Finding {
  section: Section;
  source: Source;
  what: string;
}

const MOST_SHOWN = 5;

export class Report {
  private findings: Map<string, Finding>;

  constructor(earlier?: Report) {
    this.findings = new Map(earlier?.findings);
  }

  get counts(): Counts {
    const counts = { marked: 0, left: 0, changed: 0, outside: 0 };
    for (const { section } of this.findings.values()) counts[section]++;
    return counts;
  }

  add(section: Section, source: Source, what: string): void {
    this.findings.set(`${placeOf(source)}:${what}`, { section, source, what });
  }

  /** `linesBehind` tells how many lines of the story depend on what is at some places. */
  toMarkdown(linesBehind: (places: string[]) => number): string {
    const parts = [
      "# What the import could not convert",
      "Places are lines of the game that was imported.",
    ];
    for (const [section, [title, lead]] of Object.entries(SECTIONS)) {
      const groups = new Map<string, Source[]>();
      for (const it of this.findings.values())
        if (it.section === section) append(groups, it.what, it.source);
      if (groups.size === 0) continue;
      const weigh = (sources: Source[]): number =>
        section === "marked" ? linesBehind(sources.map(placeOf)) : 0;
      const entries = [...groups]
        .map(([what, sources]) => ({ what, sources, lines: weigh(sources) }))
        .sort(
          (a, b) => b.lines - a.lines || b.sources.length - a.sources.length,
        )
        .map(({ what, sources, lines }) => entry(what, sources, lines));
      parts.push(`## ${title}`, lead, entries.join("\n"));
    }
    return `${parts.filter(Boolean).join("\n\n")}\n`;
  }
}

function entry(what: string, sources: Source[], lines: number): string {
  const sizes = [
    lines > 0 &&
      `${lines} ${lines > 1 ? "lines depend" : "line depends"} on it`,
    sources.length > 1 && `${sources.length} places`,
  ].filter(Boolean);
  const places = sources
    .slice(0, MOST_SHOWN)
    .map(
      (it) =>
        `  - ${codeSpan(placeOf(it))}${it.head && ` ${codeSpan(it.head)}`}`,
    );
  if (sources.length > MOST_SHOWN)
    places.push(`  - and ${sources.length - MOST_SHOWN} more`);
  const title = what.replace(/\s+/g, " ").replace(/[\\*[<]/g, "\\$&");
  return [
    `- ${title}${sizes[0] ? ` (${sizes.join("; ")})` : ""}`,
    ...places,
  ].join("\n");
}

function codeSpan(whole: string): string {
  const text = whole.replace(/\s+/g, " ").replace(/(?<=^.{120}).+/u, "…");
  const runs = text.match(/`+/g) ?? [];
  const ticks = "`".repeat(Math.max(0, ...runs.map((run) => run.length)) + 1);
  return runs[0] ? `${ticks} ${text} ${ticks}` : ticks + text + ticks;
}
