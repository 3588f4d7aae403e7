// What is certain at a point of a script, such as who is on stage. Where ways join, only what all agree on is kept.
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
      const agrees =
        new Set(ends.map((facts) => JSON.stringify(facts.get(key)))).size === 1;
      this.facts.set(key, agrees ? ends[0]!.get(key) : undefined);
    }
  }
}
