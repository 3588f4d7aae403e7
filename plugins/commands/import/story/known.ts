// What is certain at a point of a script, such as who is on stage. Where ways join, only what all agree on is kept.
import { isDeepStrictEqual } from "node:util";

export class Known {
  private facts = new Map<string, unknown>();

  get<Fact>(key: string): Fact | undefined {
    return this.facts.get(key) as Fact | undefined;
  }

  /** Also true of a fact on which ways that joined disagree. */
  has(key: string): boolean {
    return this.facts.has(key);
  }

  set(key: string, fact: unknown): void {
    this.facts.set(key, fact);
  }

  forget(prefix = ""): void {
    for (const key of this.facts.keys())
      if (key.startsWith(prefix)) this.facts.delete(key);
  }

  /** Each way gives whether the script goes on after it. */
  branch(ways: (() => boolean)[]): void {
    const before = this.facts;
    const ends = ways.flatMap((way) => {
      this.facts = new Map(before);
      return way() ? [this.facts] : [];
    });
    this.facts = new Map();
    for (const key of new Set(ends.flatMap((facts) => [...facts.keys()]))) {
      const [first, ...others] = ends.map((facts) => facts.get(key));
      const agrees = others.every((it) => isDeepStrictEqual(it, first));
      this.facts.set(key, agrees ? first : undefined);
    }
  }
}
