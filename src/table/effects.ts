// Runs scripts and queued abilities until none is left, or one of them needs an answer.
import { shuffled, type Board } from "./board.ts";
import type { Effect, PathName, ScriptKey } from "./data.ts";
import { callFunction } from "./functions.ts";
import { announce, assign, countOthers, operate, pay } from "./operations.ts";
import { ask, candidates, isAsking } from "./questions.ts";
import { canPay, fillText, holds, read } from "./reading.ts";
import type { Expression } from "../story/expression.ts";
import type { Item, Value } from "../story/values.ts";
import type { Context, Frame, Triggered } from "./state.ts";

/** False when it stops at a question, or at the end of the game. */
export function resolve(board: Board): boolean {
  const { state } = board;
  while (state.result === null) {
    const frame = state.stack.at(-1);
    if (!frame) {
      const next = state.queue.shift();
      if (!next) return true;
      const { if: condition, cost } = board.data.abilities[next.ability]!;
      const able = holds(board, next, condition) && canPay(board, next, cost);
      if (able && !isUsedUp(board, next)) use(board, next);
      continue;
    }
    board.spend();
    const effect = board.data.scripts[frame.script]![frame.at];
    if (!effect) state.stack.pop();
    else if (!isAsking(effect)) {
      frame.at++;
      perform(board, frame, effect);
    } else if (ask(board, frame, effect)) return false;
  }
  return false;
}

const useKey = ({ ability, self = "" }: Triggered): string =>
  `${ability} ${self}`;

export function isUsedUp(board: Board, triggered: Triggered): boolean {
  const { limit = Infinity } = board.data.abilities[triggered.ability]!;
  return (board.state.used[useKey(triggered)] ?? 0) >= limit;
}

/** Pays for an ability, and starts its effects. */
export function use(board: Board, triggered: Triggered): void {
  const { used, log } = board.state;
  const { ability, me, self } = triggered;
  const { limit, cost, do: script } = board.data.abilities[ability]!;
  if (limit) used[useKey(triggered)] = (used[useKey(triggered)] ?? 0) + 1;
  log.push({ type: "ability", ability, by: me, ...(self && { part: self }) });
  pay(board, triggered, cost);
  start(board, script, triggered);
}

export function start(
  board: Board,
  script: ScriptKey | undefined,
  context: Context | Frame,
): void {
  if (script !== undefined)
    board.state.stack.push({ ...context, script, at: 0 });
}

function perform(board: Board, frame: Frame, effect: Effect): void {
  const { state } = board;
  const value = <T extends Value>(it: Expression): T => read(board, frame, it);
  const text = value<string>;
  const move = (part: string, to: PathName, at?: Expression): void => {
    if (!board.has(part)) return;
    const path = board.pathId(to, frame.me);
    const top = countOthers(board, part, path);
    const index = Math.max(0, Math.min(top, value(at ?? top)));
    operate(board, { type: "move", part, path, index });
  };

  switch (effect.op) {
    case "set":
      return assign(board, frame, effect.name, value(effect.value));
    case "call":
      return void callFunction(
        board,
        frame,
        effect.name,
        effect.args.map(value),
      );
    case "move":
      return move(text(effect.part), effect.to, effect.at);
    case "face": {
      const part = text(effect.part);
      return operate(board, { type: "face", part, facing: effect.to });
    }
    case "deal": {
      const count = Math.max(0, value(effect.count));
      const topFirst = board.partsOn(effect.from, frame.me).toReversed();
      for (const part of topFirst.slice(0, count))
        move(part, effect.to, effect.at);
      return;
    }
    case "shuffle": {
      const path = board.pathId(effect.path, frame.me);
      state.paths[path] = shuffled(state.paths[path]!, board.draw.bind(board));
      return void state.log.push({ type: "shuffle", path });
    }
    case "if": {
      const passed = holds(board, frame, effect.test);
      return start(board, passed ? effect.then : effect.else, frame);
    }
    case "while":
      if (!holds(board, frame, effect.test)) return;
      frame.at--;
      return start(board, effect.do, frame);
    // The stack runs from its end, so these three push the last first.
    case "for":
      for (const item of value<Item[]>(effect.items).toReversed()) {
        const items = { ...frame.items, [effect.name]: item };
        start(board, effect.do, { ...frame, items });
      }
      return;
    case "each":
      for (const it of candidates(board, frame, effect).reverse())
        start(board, effect.do, { ...frame, it });
      return;
    case "as": {
      const players =
        effect.player === undefined
          ? board.seatsFrom(board.current).reverse()
          : [text(effect.player)];
      for (const me of players)
        if (me !== "") start(board, effect.do, { ...frame, me });
      return;
    }
    case "say": {
      const said = fillText(board, frame, effect.text);
      return void state.log.push({ type: "say", text: said });
    }
    case "open":
      return void state.log.push({ type: "open", dialog: effect.dialog });
    case "win": {
      const player = text(effect.value);
      return player ? announce(board, "contest-won", { player }) : undefined;
    }
    case "first":
      state.nextFirst = text(effect.value) || state.nextFirst;
      return;
    case "finish":
      state.result = text(effect.value);
      state.left = board.data.outcomes[state.result]!.text === undefined;
      state.stack = [];
      state.queue = [];
      state.waiting = [];
  }
}
