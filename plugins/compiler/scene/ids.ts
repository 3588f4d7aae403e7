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
      const occurrence = (this.repeats.get(first) ?? 0) + 1;
      this.repeats.set(first, occurrence);
      bits = hash(`${first}\n${occurrence}`) % (HALF * HALF);
    }
    this.taken.add(bits);
    return digits(bits / HALF) + digits(bits);
  }
}
