// The variables that the converted story cannot be trusted to keep, because what mostly changes them is not converted.
import type { CodeBehind } from "./code-behind.ts";

/** How many assignments a doubt is followed through. */
const MOST_STEPS = 3;

export class Doubts {
  private behind: CodeBehind;
  private quoted: string[];
  /** The code that this round has met. */
  private lost: { code: string; spared: string[] }[] = [];
  private kept: string[] = [];
  private trusted = new Set<string>();
  /** What the round before it found. */
  private names = new Set<string>();

  /** `quoted` are the words that the game has in quotes. */
  constructor(behind: CodeBehind, quoted: string[]) {
    this.quoted = quoted;
    this.behind = behind;
  }

  /** Of code that is not converted. `spared` are the names that what stands in its place does change. */
  lose(code: string, spared: string[] = []): void {
    this.lost.push({ code, spared });
  }

  keep(code: string): void {
    // What a screen changes is weighed where its buttons are converted.
    if (!code.includes("_screen(")) this.kept.push(code);
  }

  /** Of a variable whose values are offered as a choice. */
  trust(name: string): void {
    this.trusted.add(name);
  }

  /** The first doubtful name that some code reads. */
  in(code: string): string | undefined {
    if (this.names.size === 0) return undefined;
    return [...this.behind.of(code).reads]
      .find((name) => this.names.has(name))
      ?.replace(".", "");
  }

  /** Weighs the round that is over. */
  settle(): void {
    const { behind, trusted } = this;
    const kept = this.kept.splice(0);
    const gaps = this.lost.splice(0);
    const lost = gaps.flatMap(({ code, spared }) =>
      behind.of(code).changes.filter((name) => !spared.includes(name)),
    );
    if (gaps.some(({ code }) => behind.of(code).changesByName))
      lost.push(...this.quoted);
    this.trusted = new Set(["_return"]);
    this.names = new Set();
    for (let step = 0; step < MOST_STEPS && lost[0]; step++) {
      const lead = new Map<string, number>();
      const count = (name: string, by: number): unknown =>
        lead.set(name, (lead.get(name) ?? 0) + by);
      for (const name of lost) count(name, 1);
      for (const code of kept) {
        // What is worked out from a doubtful value is no better.
        const isCopy = /^[\w.]+ *[-+]?=(?!=)/.test(code) && this.in(code);
        for (const name of behind.of(code).changes)
          count(name, isCopy ? 1 : -1);
      }
      const before = this.names.size;
      for (const [name, by] of lead)
        if (by >= 0 && !trusted.has(name)) this.names.add(name);
      if (this.names.size === before) return;
    }
  }
}
