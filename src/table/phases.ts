import type { Board } from "./board.ts";
import { resolve, start } from "./effects.ts";
import { announce } from "./operations.ts";
import { holds } from "./reading.ts";

/** Plays on by itself until a player must decide, or the game is over. */
export function runOn(board: Board): void {
  const { state, data } = board;
  while (resolve(board)) {
    board.spend();
    switch (state.stage) {
      case "turn-end":
        state.turn++;
        state.used = {};
        startTurn(board);
        break;
      case "setup":
        startTurn(board);
        break;
      case "turn-start":
        startPhase(board, 0);
        break;
      case "phase-start":
        state.stage = "phase";
        state.waiting = whoActs(board);
        break;
      case "phase":
        handOver(board);
        if (state.waiting.length > 0) return;
        startPhase(board, data.phases.indexOf(board.phase) + 1);
    }
  }
}

function startTurn(board: Board): void {
  const { state } = board;
  state.stage = "turn-start";
  state.first = state.nextFirst;
  state.phase = board.data.phases[0]!.name;
  announce(board, "turn-start");
}

/** Starts the first phase from `index` on whose condition holds, or else ends the turn. */
function startPhase(board: Board, index: number): void {
  const { state } = board;
  const context = { me: state.first };
  const phase = board.data.phases
    .slice(index)
    .find((next) => holds(board, context, next.if));
  state.made = {};
  if (!phase) {
    state.stage = "turn-end";
    announce(board, "turn-end");
    return;
  }
  state.stage = "phase-start";
  state.phase = phase.name;
  start(board, phase.do, context);
  announce(board, "phase-start");
}

function whoActs(board: Board): string[] {
  const { who } = board.phase;
  if (who === undefined) return [];
  if (who === "each" || who === "alternate")
    return board.seatsFrom(board.state.first);
  return [who === "first" ? board.state.first : who];
}

function handOver(board: Board): void {
  const { state } = board;
  const { who, moves = Infinity, until = false } = board.phase;
  if (state.handOver && who === "alternate")
    state.waiting = [...state.waiting.slice(1), state.waiting[0]!];
  state.handOver = false;

  // Only the player whose go it is can be finished: the others' conditions may change before theirs comes.
  const next = state.waiting.findIndex(
    (me) => (state.made[me] ?? 0) < moves && !holds(board, { me }, until),
  );
  state.waiting = next < 0 ? [] : state.waiting.slice(next);
}
