// What the names and functions in a table's expressions come to.
import { evaluate, type Expression } from "../story/expression.ts";
import type { Value } from "../story/values.ts";
import type { Board, Listener } from "./board.ts";
import { OWN, type Cost, type Counter, type TextKey } from "./data.ts";
import { callFunction } from "./functions.ts";
import type { Context } from "./state.ts";

export function read<T extends Value>(
  board: Board,
  context: Context,
  expression: Expression,
): T {
  if (typeof expression !== "object") return expression as T;
  return evaluate(expression, {
    get: (name) => variable(board, context, name),
    visits: (section) => board.story.visits(section),
    draw: (low, high, stream) => board.story.draw(low, high, stream),
    spend: (work) => board.story.spend?.(work),
    call: (name, args) => call(board, context, name, args),
  }) as T;
}

export function holds(
  board: Board,
  context: Context,
  condition: Expression | undefined,
): boolean {
  return condition === undefined || read(board, context, condition);
}

export function fillText(board: Board, context: Context, key: TextKey): string {
  const text = board.data.texts[key]!;
  if (typeof text === "string") return text;
  return text
    .map((span) =>
      typeof span === "string" ? span : read(board, context, span.value),
    )
    .join("");
}

/** A table's own names are `@me`, `@path:their.hand`, `@counter:oil`, or `@it:light` for a field of a part. */
export function variable(board: Board, context: Context, name: string): Value {
  if (!name.startsWith(OWN)) return board.story.get(name);
  const [head, tail] = name.slice(1).split(":") as [string, string?];
  switch (head) {
    case "me":
      return context.me;
    case "them":
      return board.next(context.me);
    case "turn":
    case "phase":
    case "first":
      return board.state[head];
    case "path":
      return board.partsOn(tail!, context.me);
    case "item":
      return context.items?.[tail!] ?? "";
    case "counter":
      return counter(board, context.me, tail!);
    default: {
      const part = context[head as "self" | "it" | "target"] ?? "";
      return tail ? field(board, part, tail) : part;
    }
  }
}

function field(board: Board, part: string, name: string): Value {
  const present = board.has(part);
  switch (name) {
    case "kind":
      return present ? board.data.parts[part]!.kind : "";
    case "facing":
      return present ? board.state.facings[part]! : "";
    case "owner":
      return present ? board.controller(part) : "";
    case "path":
      return present ? board.data.paths[board.pathOf(part)]!.name : "";
    case "tags":
      return present ? board.kindOf(part).tags : [];
    default:
      return present ? stat(board, part, name) : 0;
  }
}

function call(
  board: Board,
  context: Context,
  name: string,
  args: Value[],
): Value {
  const [first, second] = args as [string, string];
  const parts = (): readonly string[] => board.partsOn(first, context.me);
  const matches = (part: string): boolean =>
    board.data.parts[part]!.kind === second ||
    board.state.facings[part] === second ||
    board.kindOf(part).tags.includes(second);

  switch (name) {
    case "top":
      return parts().at(-1) ?? "";
    case "bottom":
      return parts()[0] ?? "";
    case "find":
      return parts().findLast(matches) ?? "";
    case "count":
      return parts().filter(matches).length;
    case "total":
      return parts().reduce((sum, part) => sum + stat(board, part, second), 0);
    case "kind":
    case "facing":
      return field(board, first, name);
    case "stat":
      return field(board, first, second);
    case "leader": {
      const { players } = board.table;
      const scores = players.map((player) => counter(board, player, first));
      const best = Math.max(...scores);
      const leaders = players.filter((_, seat) => scores[seat] === best);
      return leaders.length === 1 ? leaders[0]! : "";
    }
    default:
      return callFunction(board, context, name, args)!;
  }
}

/** From `oil`, `their.oil` or `mio.oil`. */
export function findCounter(
  board: Board,
  me: string,
  name: string,
): { id: string; owner: string; declared: Counter } {
  const declared = board.data.counters[name.slice(name.indexOf(".") + 1)]!;
  const id = board.idOf(name, me, declared.each);
  return { id, declared, owner: declared.each ? id.split(".")[0]! : me };
}

export function counter(board: Board, me: string, name: string): number {
  const { id, owner, declared } = findCounter(board, me, name);
  return declared.value === undefined
    ? (board.state.counters[id] ?? declared.default)
    : clamp(declared, read(board, { me: owner }, declared.value));
}

export function clamp({ min, max }: Counter, value: number): number {
  return Math.min(Math.max(value, min ?? -Infinity), max ?? Infinity);
}

/** The printed value, and what constant abilities add to it. */
export function stat(board: Board, part: string, name: string): number {
  let value = board.kindOf(part).stats[name] ?? 0;
  if (board.boosting) return value;
  board.boosting = true;
  try {
    for (const listener of board.table.listeners.get("constant") ?? []) {
      const boost = listener.ability.boost![name];
      if (boost === undefined) continue;
      const context = hear(board, listener, { part });
      if (context && holds(board, context, listener.ability.if))
        value += read<number>(board, context, boost);
    }
  } finally {
    board.boosting = false;
  }
  return value;
}

export interface Happening {
  /** The part that it is about, and the path that counts: by default, where the part lies. */
  part?: string;
  path?: string;
  /** Whose it is. By default, whoever controls the part. */
  player?: string;
  /** The part could be seen a moment ago, even if it cannot be now. */
  seen?: boolean;
}

/** The context in which an ability answers what happened, or undefined when it is no concern of that ability. */
export function hear(
  board: Board,
  { ability, part: self }: Listener,
  { part, path, player, seen }: Happening,
): Context | undefined {
  if (ability.phases && !ability.phases.includes(board.state.phase)) return;
  const within = (id: string): boolean =>
    ability.in?.includes(board.data.paths[id]!.name) ?? true;

  if (part !== undefined) {
    if (self !== undefined && ability.of === "self" && self !== part) return;
    path ??= board.pathOf(part);
    if (!within(path)) return;
    player ??= board.controller(part, path);
  }
  const it = part === undefined ? {} : { it: part };
  if (self === undefined) return { me: player ?? board.current, ...it };

  const home = self === part ? path! : board.pathOf(self);
  const asleep = board.isHidden(self) && !(seen && self === part);
  if (!within(home) || (asleep && !ability.hidden)) return;
  const me = board.controller(self, home);
  if (player !== undefined && ability.of !== "any" && self !== part) {
    if ((ability.of === "theirs") === (me === player)) return;
  } else if (ability.of === "theirs" && self === part) return;
  return { me, self, ...it };
}

export function canPay(board: Board, context: Context, cost: Cost): boolean {
  return cost.every(
    ({ name, amount }) =>
      (variable(board, context, name) as number) >=
      read<number>(board, context, amount),
  );
}

/** Such as "2 Oil". */
export function describeCost(
  board: Board,
  context: Context,
  cost: Cost,
): string {
  return cost
    .map(({ name, amount, label }) => {
      const unit = label ? fillText(board, context, label) : name;
      return `${read(board, context, amount)} ${unit.replace(/^@.*[:.]/, "")}`;
    })
    .join(", ");
}
