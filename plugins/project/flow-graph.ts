// Where each op of a story can lead, whatever its variables hold. Nodes are numbered through all scenes.
import type { Op, Target } from "../../src/story/program.ts";
import { own } from "../../src/story/values.ts";
import type { Place } from "../diagnostics/diagnostic.ts";
import { placeOf, type CompiledScene, type Project } from "./project.ts";

const NONE = -1;

export class FlowGraph {
  /** Messages in a row are one node. */
  readonly ops: Op[] = [];
  /** For a call, the node that it enters; otherwise -1. Its one edge is to the node that it comes back to. */
  readonly callees: Int32Array;
  /** By file: the scene, and the node of each of its ops. */
  private scenes = new Map<
    string,
    { compiled: CompiledScene; nodes: Int32Array }
  >();
  private files: string[] = [];
  /** The edges of node `n` are `edges[starts[n]]` up to `edges[starts[n + 1]]`. */
  private starts: Int32Array;
  private edges: number[] = [];

  constructor({ scenes }: Project) {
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
      }
      this.scenes.set(file, { compiled, nodes });
    }
    this.callees = new Int32Array(this.ops.length).fill(NONE);
    this.starts = new Int32Array(this.ops.length + 1);
    this.ops.forEach((op, node) => {
      this.connect(op, node, this.scenes.get(this.files[node]!)!.nodes);
      this.starts[node + 1] = this.edges.length;
    });
  }

  entry({ file, section }: Target): number {
    const { compiled, nodes } = this.scenes.get(file)!;
    return nodes[
      section === undefined ? 0 : own(compiled.scene.labels, section)!
    ]!;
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
    const dependants = new Map<number, number[]>();
    const depend = (node: number, on: number): void => {
      if (on === node + 1 || on === NONE) return;
      if (!dependants.has(on)) dependants.set(on, []);
      dependants.get(on)!.push(node);
    };
    const waiting = this.ops.map((op, node) => {
      if (op.op !== "say") {
        depend(node, this.callees[node]!);
        this.eachNext(node, (next) => depend(node, next));
      }
      return node;
    });
    for (let node; (node = waiting.pop()) !== undefined;) {
      if (marked[node] || !holds(node, marked)) continue;
      marked[node] = 1;
      if (node > 0) waiting.push(node - 1);
      for (const dependant of dependants.get(node) ?? [])
        waiting.push(dependant);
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

  private connect(op: Op, node: number, nodes: Int32Array): void {
    const { edges } = this;
    switch (op.op) {
      case "return":
      case "end":
      case "ending":
        return;
      case "goto":
        return void edges.push(nodes[op.to]!);
      case "jump":
        return void edges.push(this.entry(op.target));
      case "if":
      case "once":
        return void edges.push(node + 1, nodes[op.else]!);
      case "choice":
      case "cycle":
      case "sequence":
      case "random": {
        for (const { to } of op.options) edges.push(nodes[to]!);
        const isSure = op.options.some(
          (option) => !("if" in option || "needs" in option || option.once),
        );
        const lapses =
          op.op === "choice" &&
          op.timeout &&
          !op.options.some((option) => option.else);
        if (!isSure || lapses) edges.push(nodes[op.end]!);
        return;
      }
      case "call":
      case "interject":
      case "queue":
        this.callees[node] = this.entry(op.target);
    }
    edges.push(node + 1);
  }
}
