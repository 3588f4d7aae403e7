import type { Expression } from "../../../../src/story/expression.ts";
import { targetsOf } from "../../../../src/story/flow.ts";
import { append } from "../../../../src/story/maps.ts";
import type { Departure, Op, OpOf } from "../../../../src/story/program.ts";
import type { Frame } from "../../../../src/story/state.ts";
import { literalOf } from "../../../compiler/scene/expressions/types.ts";
import type { Block } from "../model/blocks.ts";
import { guardedDepartures, sharedEventGuards } from "./departures.ts";
import { exitsOf, markOf, type Exit, type Parts } from "./exits.ts";
import type { Assignment, Term } from "./terms.ts";

/** A block, as played under one chain of calls. */
export interface Node {
  readonly id: number;
  readonly block: Block;
  readonly context: Context;
  readonly edges: Edge[];
}

export interface Edge {
  readonly to: Node;
  readonly guard: Term;
  readonly sets: readonly Assignment[];
}

/** An edge, open or not. */
export type Way = Pick<Edge, "to" | "sets">;

/** A chain of calls; or, past the graph's depth, every chain that ends by calling one place. */
interface Context {
  readonly depth: number;
  readonly nodes: Map<Block, Node>;
  /** By the block of the call. */
  readonly callees: Map<Block, Context>;
  /** The variables that the calls in the chain were given. Undefined where the chain is not known. */
  readonly given: ReadonlySet<string> | undefined;
  /** The variable that a `return` here is known to set. */
  into?: string;
}

type Call = Exclude<Departure, { op: "jump" }>;

type Entry = [block: Block, args: Call["args"], guard: Term];

/** The story with each call given a copy of what it calls, so that the proofs need no stack. The start is node 0. */
export class Graph {
  readonly nodes: Node[] = [];
  /** By block id. */
  readonly copies: number[][];
  /** The variables that some call is given. */
  readonly given = new Set<string>();
  private readonly parts: Parts;
  private readonly depth: number;
  /** Whether all the draws of a pool go through one node into one copy of its events, so that the graph grows as their sum. */
  private readonly sharesPools: boolean;
  /** By pool. */
  private readonly draws = new Map<string, OpOf<"draw">[]>();
  private readonly pools = new Map<string, Node>();
  /** The edges of the ops that may call one of many places. They can far outnumber the nodes. */
  private alternatives = 0;
  private readonly root = newContext(0, new Set());
  private readonly shared = new Map<Block, Context>();
  private readonly exits = new Map<Block, Exit[]>();
  private readonly assigned = new Set<string>();
  /** By call, or by pool: the variables that what it calls may set. */
  private readonly setAfter = new Map<Op | string, Set<string>>();
  private readonly hasQueue: boolean;

  constructor(parts: Parts, depth: number, sharesPools: boolean) {
    this.parts = parts;
    this.sharesPools = sharesPools;
    this.depth = depth;
    this.hasQueue = parts.blocks.all.some(({ op }) => op?.op === "queue");
    this.copies = parts.blocks.all.map(() => []);
    for (const { op } of parts.blocks.all) {
      if (!op) continue;
      if (op.op === "set") this.assigned.add(op.name);
      if (op.op === "draw") append(this.draws, op.pool, op);
      const into = intoOf(op);
      if (into) this.assigned.add(into);
      for (const name of parts.blocks.hiddenWrites(op)) this.assigned.add(name);
    }
  }

  get hasDraws(): boolean {
    return this.draws.size > 0;
  }

  /** False when there would be more nodes, or more alternative calls, than `limit`. */
  expand(limit: number): boolean {
    const { blocks, lowering } = this.parts;
    this.node(this.root, blocks.start);
    this.link(this.node(this.root, blocks.leave), this.root, blocks.end);
    for (const node of this.nodes) {
      if (Math.max(this.nodes.length, this.alternatives) > limit) return false;
      const { block, context } = node;
      if (block.kind === "leave" || block.kind === "pool") continue;
      const { op } = block;
      if (op?.op === "queue") {
        // Once queued it may run whenever the caller leaves, in any order and any number of times.
        const leave = this.node(context, blocks.leave);
        const queued: Term = ["!=", ["read", markOf(this.parts, op.id)], 0];
        this.call(leave, block, [[op, queued]], leave);
      } else if (op?.op === "draw" && this.sharesPools) {
        const { context: callee } = this.poolOf(op);
        const back = this.node(context, blocks.after(block));
        this.enter(node, block, callee, [[blocks.pool, op.args, 1]], back);
      } else if (op) {
        const calls = guardedDepartures(lowering, op).filter(
          (call): call is [Call, Term] => call[0].op !== "jump",
        );
        if (calls.length > 0) {
          this.call(
            node,
            block,
            calls,
            this.node(context, blocks.after(block)),
          );
          if (op.op !== "draw") continue;
        }
      }
      if (!this.exits.has(block))
        this.exits.set(block, exitsOf(this.parts, block));
      const result =
        op?.op === "return" && context.into
          ? lowering.assign(context.into, op.value)
          : undefined;
      for (const { to, guard, sets } of this.exits.get(block)!)
        if (guard !== 0) this.link(node, context, to, guard, result ?? sets);
    }
    return true;
  }

  /** The node that a real playthrough is on. */
  locate(block: Block, stack: readonly Frame[]): Node {
    const copies = this.copies[block.id]!;
    if (copies.length === 1) return this.nodes[copies[0]!]!;
    let context = this.root;
    for (const { site } of stack)
      context = context.callees.get(this.parts.blocks.at(site))!;
    return context.nodes.get(block)!;
  }

  /** The calls that one op may make share a copy of what they call. */
  private call(
    from: Node,
    site: Block,
    calls: [Call, Term][],
    back: Node,
  ): void {
    const entries = calls.map(([{ target, args }, guard]): Entry => [
      this.parts.blocks.target(target),
      args,
      guard,
    ]);
    if (calls.length > 1) this.alternatives += calls.length;
    const key = calls.length > 1 && !this.sharesPools ? site : entries[0]![0];
    const callee = this.calleeOf(from.context, key, namesIn(entries));
    this.enter(from, site, callee, entries, back);
  }

  private poolOf({ pool, events = [] }: OpOf<"draw">): Node {
    const { blocks, lowering } = this.parts;
    if (!this.pools.has(pool)) {
      const node = this.node(newContext(this.depth, undefined), blocks.pool);
      this.pools.set(pool, node);
      const guards = sharedEventGuards(lowering, this.draws.get(pool)!);
      events.forEach(({ target }, at) => {
        if (guards[at] !== 0)
          this.link(node, node.context, blocks.target(target), guards[at]);
      });
    }
    return this.pools.get(pool)!;
  }

  /** Links the ways into a call, and the way back. */
  private enter(
    from: Node,
    site: Block,
    callee: Context,
    entries: Entry[],
    back: Node,
  ): void {
    const { blocks, lowering } = this.parts;
    const op = site.op!;
    from.context.callees.set(site, callee);

    const into = intoOf(op);
    const isDraw = op.op === "draw";
    // A queued call would run between a `return` and the storing of its value.
    if (callee.given && !isDraw && !this.hasQueue) callee.into = into;
    const result =
      into && !callee.into ? lowering.assign(into, isDraw || undefined) : [];
    for (const [entry, args = {}, guard] of entries) {
      const given = Object.entries(args).flatMap(([name, value]) => {
        this.given.add(name);
        const stale = op.op === "queue" && typeof value === "object";
        return lowering.assign(name, stale ? undefined : value);
      });
      if (isDraw) given.push(...result);
      if (guard !== 0) this.link(from, callee, entry, guard, given);
    }
    const restored = [...namesIn(entries)].flatMap((name) =>
      name === into || this.isLeftAlone(op, name)
        ? []
        : lowering.assign(name, this.outerValue(from.context, name)),
    );
    const leave = this.node(callee, blocks.leave);
    this.link(leave, back.context, back.block, 1, [...restored, ...result]);
  }

  /** A loop passes its variables to themselves, to have them put back. Only a call that comes round to that loop can change them. */
  private isLeftAlone(call: Op, name: string): boolean {
    const { blocks, registers } = this.parts;
    if (!registers.variable(name).variable.loop) return false;
    const key = call.op === "draw" ? call.pool : call;
    if (!this.setAfter.has(key)) {
      const ops = [...blocks.reachableFrom(targetsOf(call))].map(
        ({ op }) => op,
      );
      this.setAfter.set(
        key,
        new Set(
          ops.flatMap((op) =>
            op?.op === "set" ? op.name : ((op && intoOf(op)) ?? []),
          ),
        ),
      );
    }
    return !this.setAfter.get(key)!.has(name);
  }

  private calleeOf(caller: Context, entry: Block, args: Set<string>): Context {
    if (caller.given && caller.depth < this.depth) {
      const given = new Set([...caller.given, ...args]);
      return newContext(caller.depth + 1, given);
    }
    if (!this.shared.has(entry))
      this.shared.set(entry, newContext(this.depth, undefined));
    return this.shared.get(entry)!;
  }

  /** What an argument goes back to after its call: its default, if nothing else can have set it. */
  private outerValue(caller: Context, name: string): Expression | undefined {
    if (this.assigned.has(name) || caller.given?.has(name) !== false)
      return undefined;
    const { type, default: value } =
      this.parts.registers.variable(name).variable;
    return literalOf(type, value);
  }

  private link(
    from: Node,
    context: Context,
    block: Block,
    guard: Term = 1,
    sets: readonly Assignment[] = [],
  ): void {
    from.edges.push({ to: this.node(context, block), guard, sets });
  }

  private node(context: Context, block: Block): Node {
    let node = context.nodes.get(block);
    if (!node) {
      node = { id: this.nodes.length, block, context, edges: [] };
      context.nodes.set(block, node);
      this.nodes.push(node);
      this.copies[block.id]!.push(node.id);
    }
    return node;
  }
}

function newContext(depth: number, given: Context["given"]): Context {
  return { depth, nodes: new Map(), callees: new Map(), given };
}

function namesIn(entries: Entry[]): Set<string> {
  return new Set(entries.flatMap(([, args = {}]) => Object.keys(args)));
}

function intoOf(op: Op): string | undefined {
  if (op.op === "switch") return op.cases[0] && intoOf(op.cases[0].op);
  return "into" in op ? op.into : undefined;
}
