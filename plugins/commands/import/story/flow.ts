// What leads where in an imported story. Its nodes are sections, and the gaps that the import left in them.
import { append } from "../../../../src/story/maps.ts";

export class Flow {
  private links = new Map<string, string[]>();
  private lines = new Map<string, number>();
  private dependent = new Map<string, number>();
  private callees = new Set<string>();
  /** For each node, those that return if it does. */
  private sources = new Map<string, string[]>();
  private returns = new Set<string>();
  private returning: Set<string> | undefined;
  private asked = new Set<string>();
  private gaps = new Set<string>();

  link(from: string, to: string, isCall = false): void {
    append(this.links, from, to);
    if (isCall) this.callees.add(to);
    else this.returnWith(from, to);
  }

  /** `node` returns if `other` does. */
  returnWith(node: string, other: string): void {
    append(this.sources, other, node);
  }

  addReturn(node: string): void {
    this.returns.add(node);
  }

  /** Whether a call of it may come back. Asked once the flow is whole. */
  canReturn(node: string): boolean {
    this.returning ??= this.reach(this.returns, () => true, this.sources);
    return this.returning.has(node);
  }

  leadsTo(from: string, to: string): boolean {
    return this.reach([from], () => true).has(to);
  }

  /** What follows from `gap` is reached only once the writer has settled it. */
  addGap(from: string, gap: string): void {
    this.link(from, gap);
    this.gaps.add(gap);
  }

  count(node: string): void {
    this.lines.set(node, (this.lines.get(node) ?? 0) + 1);
  }

  /** A gap that leads nowhere itself may still decide whether some lines are reached. */
  depend(gap: string, lines: number): void {
    this.dependent.set(gap, lines);
  }

  /** The nodes that can be reached inside a call. */
  called(): Set<string> {
    return this.reach(this.callees, () => true);
  }

  /** Of a call whose result the story reads. */
  askResultOf(callee: string): void {
    this.asked.add(callee);
  }

  /** The nodes that can be reached inside such a call. */
  answering(): Set<string> {
    return this.reach(this.asked, () => true);
  }

  /** Gives the number of lines that only some gaps lead to. */
  linesBehind(start: string): (gaps: string[]) => number {
    const open = this.reach([start], (node) => !this.gaps.has(node));
    return (gaps) =>
      [...this.reach(gaps, (node) => !open.has(node))].reduce(
        (sum, node) => sum + (this.lines.get(node) ?? 0),
        0,
      ) ||
      gaps.reduce(
        (most, gap) => Math.max(most, this.dependent.get(gap) ?? 0),
        0,
      );
  }

  private reach(
    from: Iterable<string>,
    passes: (node: string) => boolean,
    links = this.links,
  ): Set<string> {
    const found = new Set(from);
    for (const node of found)
      for (const next of links.get(node) ?? [])
        if (passes(next)) found.add(next);
    return found;
  }
}
