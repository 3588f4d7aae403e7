// Runs the functions that a game registers for abilities too odd for YAML.
import { StoryFault } from "../story/fault.ts";
import { own, type Value } from "../story/values.ts";
import type { Board } from "./board.ts";
import type { TableType, TableWriter } from "./config.ts";
import { OWN } from "./data.ts";
import { assign, operate } from "./operations.ts";
import { counter, stat } from "./reading.ts";
import type { Context } from "./state.ts";

export function callFunction(
  board: Board,
  context: Context,
  name: string,
  args: Value[],
): Value | undefined {
  const { run, returns } = board.table.functions[name]!;
  let result: unknown;
  try {
    result = run(access(board, context, returns === undefined), ...args);
  } catch (error) {
    if (error instanceof StoryFault) throw error;
    const cause = error instanceof Error ? error.message : String(error);
    throw board.fault(`${name}() failed (${cause})`);
  }
  if (returns === undefined) return undefined;
  if (!fits(board, result, returns))
    throw board.fault(`${name}() gave ${String(result)}, not a ${returns}`);
  return result as Value;
}

function fits(board: Board, value: unknown, type: TableType): boolean {
  if (type === "integer") return Number.isSafeInteger(value);
  if (type === "boolean") return typeof value === "boolean";
  if (typeof value !== "string") return false;
  if (type === "path") return hasPath(board, value);
  if (type === "player")
    return value === "" || board.table.players.includes(value);
  return type === "string" || value === "" || board.has(value);
}

function hasPath(board: Board, name: string): boolean {
  return !!own(board.data.paths, board.pathId(name, board.current));
}

function access(board: Board, context: Context, writes: boolean): TableWriter {
  const { me, self } = context;
  const known = (name: string, exists: unknown): string => {
    if (!exists) throw new Error(`there is no "${name}"`);
    return name;
  };
  const part = (id: string): string => known(id, board.has(id));
  const path = (name: string): string =>
    board.pathId(known(name, hasPath(board, name)), me);
  const counterName = (name: string): string => {
    const [base, owner] = name.split(".").reverse();
    const declared = own(board.data.counters, base!);
    const owned = ["their", ...board.table.players].includes(owner!);
    return known(name, owner ? owned && declared?.each : declared);
  };
  const write = (): void => {
    if (!writes) throw new Error("a function with `returns` may only read");
    board.spend();
  };

  return {
    me,
    self,
    parts: (name) => [...board.state.paths[path(name)]!],
    kind: (id) => board.data.parts[part(id)]!.kind,
    facing: (id) => board.state.facings[part(id)]!,
    stat: (id, name) =>
      stat(board, part(id), known(name, own(board.data.stats, name))),
    counter: (name) => counter(board, me, counterName(name)),
    move(id, to, index) {
      write();
      operate(board, { type: "move", part: id, path: path(to), index });
    },
    setFacing(id, facing) {
      write();
      operate(board, { type: "face", part: id, facing });
    },
    setCounter(name, value) {
      write();
      if (!Number.isSafeInteger(value))
        throw new Error(`${value} is not a whole number`);
      assign(board, context, `${OWN}counter:${counterName(name)}`, value);
    },
    random(low, high) {
      write();
      return board.draw(low, high);
    },
  };
}
