// The seam: every change of place or facing comes through `operate`, whoever asks for it.
import { own, type Value } from "../story/values.ts";
import type { Board } from "./board.ts";
import { OWN, type Cost, type Trigger } from "./data.ts";
import {
  clamp,
  findCounter,
  hear,
  holds,
  read,
  variable,
  type Happening,
} from "./reading.ts";
import type { Context, Intent, Triggered } from "./state.ts";

export type Operation = Intent & { type: "move" | "face" };

/** What stops an operation whatever the rules allow: nobody can use a facing that a part lacks, or overfill a path. */
export function obstacle(
  board: Board,
  operation: Operation,
): "unknown" | "facing" | "full" | undefined {
  const { part } = operation;
  if (!board.has(part)) return "unknown";
  if (operation.type === "face")
    return board.kindOf(part).facings.includes(operation.facing)
      ? undefined
      : "facing";

  const { path, index = 0 } = operation;
  const declared = own(board.data.paths, path);
  if (!declared || typeof path !== "string") return "unknown";
  const others = countOthers(board, part, path);
  if (!Number.isInteger(index) || index < 0 || index > others) return "unknown";
  return others >= (declared.limit ?? Infinity) ? "full" : undefined;
}

/** How many parts a path holds besides this one: the index that puts it on top. */
export function countOthers(board: Board, part: string, path: string): number {
  return board.state.paths[path]!.length - Number(board.pathOf(part) === path);
}

/** Changes nothing when something is in the way. `by` is the player who did it, if it was no script. */
export function operate(board: Board, operation: Operation, by?: string): void {
  if (obstacle(board, operation)) return;
  const { state } = board;
  const { part } = operation;
  const from = board.pathOf(part);
  const was = state.facings[part]!;
  const seen = !board.hides(was);
  const doer = by === undefined ? {} : { by };

  if (operation.type === "face") {
    const { facing } = operation;
    if (facing === was) return;
    state.facings[part] = facing;
    state.log.push({ type: "face", part, path: from, facing, ...doer });
    const revealed = !seen && !board.hides(facing);
    announce(board, revealed ? "revealed" : "changed-position", { part, seen });
    return;
  }

  const { path, index } = operation;
  const before = board.indexOf(part);
  board.place(part, path, index);
  if (path === from && board.indexOf(part) === before) return;
  if (path !== from) state.facings[part] = facingOn(board, part, path);
  const facings: [string, string] = [was, state.facings[part]!];
  state.log.push({ type: "move", part, from, path, facings, ...doer });
  if (path === from) announce(board, "changed-position", { part });
  else {
    announce(board, "left", { part, path: from, seen });
    if (by !== undefined) announce(board, "played", { part, player: by });
  }
}

/** How a part lies once it has arrived on a path. */
export function facingOn(board: Board, part: string, path: string): string {
  const { facings } = board.kindOf(part);
  const wanted = [board.data.paths[path]!.facing, board.state.facings[part]];
  return wanted.find((facing) => facings.includes(facing!)) ?? facings[0]!;
}

/** Queues the abilities that answer: the current player's first, each player's in the order in which they lie. */
export function announce(
  board: Board,
  trigger: Trigger,
  happening: Happening = {},
): void {
  const heard: Triggered[] = [];
  for (const listener of board.table.listeners.get(trigger) ?? []) {
    const context = hear(board, listener, happening);
    if (!context || !holds(board, context, listener.ability.if)) continue;
    board.spend();
    heard.push({ ability: listener.key, ...context });
  }
  if (heard.length > 1) {
    const seats = board.seatsFrom(board.current);
    const paths = Object.keys(board.data.paths);
    const path = ({ self }: Context): number =>
      self ? paths.indexOf(board.pathOf(self)) : -1;
    const index = ({ self }: Context): number =>
      self ? board.indexOf(self) : 0;
    heard.sort(
      (a, b) =>
        seats.indexOf(a.me) - seats.indexOf(b.me) ||
        path(a) - path(b) ||
        index(a) - index(b),
    );
  }
  board.state.queue.push(...heard);
}

/** Writes a counter (`@counter:oil`) or a variable of the story. */
export function assign(
  board: Board,
  context: Context,
  name: string,
  value: Value,
): void {
  if (!name.startsWith(OWN)) return board.story.set(name, value);
  const { id, declared } = findCounter(board, context.me, name.split(":")[1]!);
  board.state.counters[id] = clamp(declared, value as number);
}

export function pay(board: Board, context: Context, cost: Cost): void {
  const amounts = cost.map(({ amount }) =>
    Math.max(0, read(board, context, amount)),
  );
  cost.forEach(({ name }, index) => {
    const held = variable(board, context, name) as number;
    assign(board, context, name, held - amounts[index]!);
  });
}
