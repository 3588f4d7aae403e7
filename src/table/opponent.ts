// The computer player. It tries each legal intent on a table where every face hidden from it has been dealt afresh.
import { StoryFault } from "../story/fault.ts";
import { luck } from "../story/hash.ts";
import { Board, shuffled, standIn, type Table } from "./board.ts";
import { resolve } from "./effects.ts";
import { judge } from "./judge.ts";
import { legalIntents, variantsOf } from "./legal.ts";
import { answer, pendingQuestion } from "./questions.ts";
import { read } from "./reading.ts";
import { apply } from "./rules.ts";
import type { Context, Intent, TableState } from "./state.ts";

export type Dice = (low: number, high: number) => number;
type Guess = (part: string) => string;

export function dice(seed: number, stream: string): Dice {
  let count = 0;
  return (low, high) => luck(seed, stream, count++, low, high);
}

export function pick<T>(items: readonly T[], roll: Dice): T | undefined {
  return items.length > 0 ? items[roll(0, items.length - 1)] : undefined;
}

/** The same state always gives the same intent. Undefined when nothing is legal. */
export function chooseIntent(
  table: Table,
  state: TableState,
): Intent | undefined {
  const board = new Board(table, state);
  const roll = dice(state.luck, `${state.steps}`);
  const me = board.actor;
  const { prefers } = table.data.players[me]!;
  let intents = legalIntents(board);

  if (prefers !== undefined && intents.length > 1) {
    const guess = guessHidden(board, roll);
    const imagined = imagine(board, guess);
    const isMode = pendingQuestion(board)?.effect.op === "choose";
    const scores = intents.map((intent) => {
      const trial = new Board(table, imagined, standIn(state, roll));
      try {
        const same = isMode ? intent : imagineIntent(intent, guess);
        apply(trial, same, judge(board, intent));
        while (!resolve(trial) && trial.state.result === null)
          answer(trial, pick(pendingQuestion(trial)!.answers, roll)!);
        return read<number>(trial, { me }, prefers);
      } catch (error) {
        // A fault in an imagined game is only a reason to do something else.
        if (error instanceof StoryFault) return -Infinity;
        throw error;
      }
    });
    const most = scores.reduce((a, b) => Math.max(a, b));
    intents = intents.filter((_, index) => scores[index] === most);
  }
  const intent = pick(intents, roll);
  return intent && pick(variantsOf(board, intent), roll);
}

/** Swaps the hidden parts of each owner among their places, in an order that owes nothing to the true one. */
function guessHidden(board: Board, roll: Dice): Guess {
  const hidden = Object.values(board.state.paths)
    .flat()
    .filter((part) => !board.sees(board.actor, part));
  const guesses = new Map<string, string>();
  for (const owner of [undefined, ...board.table.players]) {
    const places = hidden.filter((id) => board.data.parts[id]!.owner === owner);
    shuffled(places.toSorted(), roll).forEach((guess, index) =>
      guesses.set(places[index]!, guess),
    );
  }
  return (part) => guesses.get(part) ?? part;
}

function imagine(board: Board, guess: Guess): TableState {
  const { state } = board;
  const within = <T extends Context>(context: T): T => ({
    ...context,
    self: context.self && guess(context.self),
    it: context.it && guess(context.it),
    target: context.target && guess(context.target),
  });
  const mapEntries = <T>(
    record: Record<string, T>,
    change: (key: string, value: T) => [string, T],
  ): Record<string, T> =>
    Object.fromEntries(Object.entries(record).map((it) => change(...it)));

  return {
    ...state,
    paths: mapEntries(state.paths, (path, parts) => [path, parts.map(guess)]),
    facings: mapEntries(state.facings, (part, facing) => [guess(part), facing]),
    used: mapEntries(state.used, (key, uses) => [
      key.replace(/\S*$/, guess),
      uses,
    ]),
    stack: state.stack.map(within),
    // What a hidden part is about to do would give it away.
    queue: state.queue
      .filter(({ self }) => !self || board.sees(board.actor, self))
      .map(within),
  };
}

function imagineIntent(intent: Intent, guess: Guess): Intent {
  if (intent.type === "answer" && typeof intent.value === "string")
    return { ...intent, value: guess(intent.value) };
  return "part" in intent && intent.part
    ? { ...intent, part: guess(intent.part) }
    : intent;
}
