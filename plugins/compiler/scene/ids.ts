import { hash } from "../../../src/story/hash.ts";

const HALF = 2 ** 20;
/** `toString(32)` is slow enough to show in a long story. */
const PAIRS = Array.from({ length: 1024 }, (_, bits) =>
  bits.toString(32).padStart(2, "0"),
);
const digits = (bits: number): string =>
  PAIRS[(bits >> 10) & 1023]! + PAIRS[bits & 1023]!;

/** Gives the ids of one file. They depend on where a thing is and what it says, never on its line number. */
export class Ids {
  section = "";
  /** The id of the option that the compiler is inside. */
  parent = "";
  private file: string;
  private taken = new Set<number>();
  /** What has been given during `record`, while all of it would be the same in a file of its own. */
  private recorded: Set<number> | undefined;
  /** For a text that has been seen here before, how often. */
  private repeats = new Map<number, number>();

  constructor(file: string) {
    this.file = file;
  }

  next(kind: string, text = ""): string {
    // Formatters collapse runs of spaces.
    const words = text.includes("  ") ? text.replace(/ +/g, " ") : text;
    const first = hash(
      `${this.file}\n${this.section}\n${this.parent}\n${kind}\n${words}`,
    );
    let bits = first % (HALF * HALF);
    while (this.taken.has(bits)) {
      if (!this.recorded?.has(bits)) this.recorded = undefined;
      const occurrence = (this.repeats.get(first) ?? 0) + 1;
      this.repeats.set(first, occurrence);
      bits = hash(`${first}\n${occurrence}`) % (HALF * HALF);
    }
    this.taken.add(bits);
    this.recorded?.add(bits);
    return digits(bits / HALF) + digits(bits);
  }

  /** The ids that some work takes. Undefined if one had to give way to an id from before it. */
  record(work: () => void): number[] | undefined {
    this.recorded = new Set();
    work();
    return this.recorded && [...this.recorded];
  }

  /** Takes recorded ids again, unless one of them is no longer free. */
  claim(ids: number[]): boolean {
    if (ids.some((bits) => this.taken.has(bits))) return false;
    for (const bits of ids) this.taken.add(bits);
    return true;
  }
}
