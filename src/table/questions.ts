// The response phase. A question is no more than the innermost script standing at an effect that asks.
import type { Expression } from "../story/expression.ts";
import type { Board } from "./board.ts";
import type { Asking, Effect, PathName } from "./data.ts";
import { start } from "./effects.ts";
import { operate, pay } from "./operations.ts";
import { canPay, fillText, holds } from "./reading.ts";
import type { Context, Frame } from "./state.ts";

export type Answer = string | boolean;

export interface Question {
  frame: Frame;
  effect: Asking;
  /** In the order of the manifest or of the table, never one that could give away a hidden face. */
  answers: Answer[];
}

export function isAsking(effect: Effect): effect is Asking {
  return "prompt" in effect;
}

export function pendingQuestion(board: Board): Question | undefined {
  const frame = board.state.stack.at(-1);
  if (!frame) return undefined;
  const effect = board.data.scripts[frame.script]![frame.at] as Asking;
  return { frame, effect, answers: answersTo(board, frame, effect) };
}

/** The parts on some paths that meet a condition about `it`. */
export function candidates(
  board: Board,
  context: Context,
  { from, where }: { from: PathName[]; where?: Expression },
): string[] {
  const parts = from.flatMap((path) => board.partsOn(path, context.me));
  return [...new Set(parts)].filter((it) =>
    holds(board, { ...context, it }, where),
  );
}

function answersTo(board: Board, frame: Frame, effect: Asking): Answer[] {
  switch (effect.op) {
    case "choose":
      return Object.keys(effect.modes).filter((mode) =>
        holds(board, frame, effect.modes[mode]!.if),
      );
    case "target":
      return candidates(board, frame, effect);
    case "may":
      return canPay(board, frame, effect.cost) ? [true, false] : [];
    case "look":
      if (frame.looking!.length === 0) return [];
      if (effect.keep === 0) return [true];
      return frame.kept! < effect.keep ? [...frame.looking!] : [];
  }
}

/** True when the effect waits for an answer. One with nothing to choose from is passed over. */
export function ask(board: Board, frame: Frame, effect: Asking): boolean {
  if (effect.op === "look" && !frame.looking) {
    const parts = board.partsOn(effect.from, frame.me);
    frame.looking = parts.slice(-effect.count).reverse();
    frame.kept = 0;
  }
  if (answersTo(board, frame, effect).length > 0) return true;
  conclude(board, frame, effect, false);
  return false;
}

export function answer(board: Board, value: Answer): void {
  const { frame, effect } = pendingQuestion(board)!;
  if (effect.op !== "look" || typeof value !== "string")
    return conclude(board, frame, effect, value);
  frame.looking = frame.looking!.filter((part) => part !== value);
  frame.kept!++;
  const path = board.pathId(effect.to, frame.me);
  operate(board, { type: "move", part: value, path });
}

function conclude(
  board: Board,
  frame: Frame,
  effect: Asking,
  value: Answer,
): void {
  frame.at++;
  if (effect.op === "look") {
    if (effect.rest !== undefined) {
      const path = board.pathId(effect.rest, frame.me);
      const under = path === board.pathId(effect.from, frame.me);
      const index = under ? 0 : undefined;
      for (const part of frame.looking!)
        operate(board, { type: "move", part, path, index });
    }
    delete frame.looking;
    delete frame.kept;
  } else if (effect.op === "may") {
    if (value) pay(board, frame, effect.cost);
    start(board, value ? effect.do : effect.else, frame);
  } else if (typeof value === "string") {
    if (effect.op === "target")
      return start(board, effect.do, { ...frame, target: value });
    const { me: by, self: part } = frame;
    const text = fillText(board, frame, effect.modes[value]!.text);
    board.state.log.push({ type: "mode", text, by, ...(part && { part }) });
    start(board, effect.modes[value]!.do, frame);
  }
}
