// Where each op of a story can lead, whatever its variables hold. Nodes are numbered through all scenes.
import { departuresOf, successors } from "../../../../src/story/flow.ts";
import type { Op, Target } from "../../../../src/story/program.ts";
import { own } from "../../../../src/story/values.ts";
import type { Place } from "../../diagnostics/diagnostic.ts";
import {
  placeOf,
  type CompiledScene,
  type Project,
} from "../../project/project.ts";

const NONE = -1;

export class FlowGraph {
  /** Messages in a row are one node. */
  readonly ops: Op[] = [];
  /** For a call, the nodes that it may enter. Its one edge is to the node that it comes back to. */
  readonly callees = new Map<number, number[]>();
  /** By file: the scene, and the node of each of its ops. */
  private scenes = new Map<
    string,
    { compiled: CompiledScene; nodes: Int32Array }
  >();
  private files: string[] = [];
  /** The edges of node `n` are `edges[starts[n]]` up to `edges[starts[n + 1]]`. */
  private starts: Int32Array;
  private edges: number[] = [];
  /** The nodes that lead to or call node `n`, as a list linked from `heads[n]`. */
  private heads: Int32Array;
  private links: number[] = [];
  private askers: number[] = [];

  constructor({ scenes }: Project) {
    /** By node: the index of its last op. */
    const lasts: number[] = [];
    for (const [file, compiled] of scenes) {
      const { ops } = compiled.scene;
      const nodes = new Int32Array(ops.length);
      for (let index = 0; index < ops.length; index++) {
        if (
          index === 0 ||
          ops[index]!.op !== "say" ||
          ops[index - 1]!.op !== "say"
        ) {
          this.ops.push(ops[index]!);
          this.files.push(file);
        }
        nodes[index] = this.ops.length - 1;
        lasts[this.ops.length - 1] = index;
      }
      this.scenes.set(file, { compiled, nodes });
    }
    this.starts = new Int32Array(this.ops.length + 1);
    this.heads = new Int32Array(this.ops.length).fill(NONE);
    this.ops.forEach((op, node) => {
      const { nodes } = this.scenes.get(this.files[node]!)!;
      // Run once for each op, `for … of` would make an iterator each time.
      successors(op, lasts[node]!).forEach((it) => this.edges.push(nodes[it]!));
      departuresOf(op).forEach(({ op: departure }) => {
        const entry = this.entry(departure.target);
        if (departure.op === "jump") this.edges.push(entry);
        else if (this.callees.has(node)) this.callees.get(node)!.push(entry);
        else this.callees.set(node, [entry]);
      });
      this.starts[node + 1] = this.edges.length;
      for (let edge = this.starts[node]!; edge < this.edges.length; edge++)
        this.addAsker(this.edges[edge]!, node);
      this.callees.get(node)?.forEach((entry) => this.addAsker(entry, node));
    });
  }

  entry({ file, section }: Target): number {
    const { labels } = this.scenes.get(file)!.compiled.scene;
    return this.nodeAt(file, section === undefined ? 0 : own(labels, section)!);
  }

  nodeAt(file: string, index: number): number {
    return this.scenes.get(file)!.nodes[index]!;
  }

  place(node: number): Place {
    const { compiled, nodes } = this.scenes.get(this.files[node]!)!;
    return placeOf(compiled, nodes.indexOf(node));
  }

  eachNext(node: number, visit: (next: number) => void): void {
    for (let edge = this.starts[node]!; edge < this.starts[node + 1]!; edge++)
      visit(this.edges[edge]!);
  }

  /** Marks the nodes for which `holds` becomes true. It is asked again whenever a node that one leads to, or calls, is marked. */
  solve(holds: (node: number, marked: Uint8Array) => boolean): Uint8Array {
    const marked = new Uint8Array(this.ops.length);
    const { heads, links, askers } = this;
    const waiting: number[] = [];
    // Most edges lead forward, so from the last node back few are asked twice.
    for (let last = marked.length - 1; last >= 0; last--) {
      for (
        let node: number | undefined = last;
        node !== undefined;
        node = waiting.pop()
      ) {
        if (marked[node] || !holds(node, marked)) continue;
        marked[node] = 1;
        for (let link = heads[node]!; link !== NONE; link = links[link]!)
          if (askers[link]! > last) waiting.push(askers[link]!);
      }
    }
    return marked;
  }

  leadsTo(node: number, marked: Uint8Array): boolean {
    for (let edge = this.starts[node]!; edge < this.starts[node + 1]!; edge++)
      if (marked[this.edges[edge]!]) return true;
    return false;
  }

  /** Marks what the roots lead to, going past only the nodes that `passes`. */
  reach(roots: number[], passes: (node: number) => boolean): Uint8Array {
    const marked = new Uint8Array(this.ops.length);
    const waiting = [...roots];
    const push = (next: number): void => void waiting.push(next);
    for (let node; (node = waiting.pop()) !== undefined;) {
      if (marked[node]) continue;
      marked[node] = 1;
      if (passes(node)) this.eachNext(node, push);
    }
    return marked;
  }

  private addAsker(of: number, node: number): void {
    this.links.push(this.heads[of]!);
    this.heads[of] = this.askers.push(node) - 1;
  }
}
