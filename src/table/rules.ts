// A table as the story machine plays it.
import type { StoryAccess, TableRules } from "../story/story.ts";
import { mapValues, type Json } from "../story/values.ts";
import { Board, prepare, type Table } from "./board.ts";
import type { TableData } from "./data.ts";
import { start, use } from "./effects.ts";
import { judge, type Verdict } from "./judge.ts";
import { mend } from "./mend.ts";
import { facingOn, operate, pay } from "./operations.ts";
import { runOn } from "./phases.ts";
import { answer } from "./questions.ts";
import type { Intent, TableEvent, TableState } from "./state.ts";

/** A computer player that makes this many intents in a row is taken to be going round in circles. */
const MAX_STREAK = 500;

export function createRules(
  data: unknown,
  functions?: Table["functions"],
): TableRules {
  const table = prepare(data as TableData, functions);
  return {
    outcomes: Object.keys(table.data.outcomes),
    start: (story) => setUp(table, story),
    step(state, action, story) {
      const board = new Board(table, state as TableState, story);
      const intent = (action ?? {}) as Intent;
      const verdict = judge(board, intent);
      if (verdict.refusal) return { refused: verdict.refusal.explain() };

      board.state.steps++;
      board.state.streak = board.state.computer ? board.state.streak + 1 : 0;
      if (board.state.streak > MAX_STREAK)
        throw board.fault("the computer keeps playing and never passes");
      apply(board, intent, verdict);
      return { table: settle(board) };
    },
    resume(state, story) {
      const board = mend(table, state as TableState, story);
      return board ? settle(board) : setUp(table, story, [{ type: "restart" }]);
    },
    isUnplayed: (state) => (state as TableState | null)?.steps === 0,
    outcome(state) {
      const { left, result } = state as TableState;
      return left ? result! : undefined;
    },
  };
}

/** Carries out an intent that `judge` accepted. What it sets off is left on the stack and in the queue. */
export function apply(board: Board, intent: Intent, { rule }: Verdict): void {
  const { state } = board;
  const me = board.actor;
  switch (intent.type) {
    case "leave":
      state.left = true;
      return;
    case "answer":
      return answer(board, intent.value);
    case "pass":
      state.waiting = state.waiting.slice(1);
      state.log.push({ type: "pass", by: me });
      return;
    case "activate": {
      const { ability, part } = intent;
      use(board, { ability, me, ...(part && { self: part }) });
      break;
    }
    default: {
      const context = { me, it: intent.part };
      pay(board, context, rule?.cost ?? []);
      operate(board, intent, me);
      start(board, rule?.do, context);
    }
  }
  state.made[me] = (state.made[me] ?? 0) + 1;
  state.handOver = true;
}

function setUp(table: Table, story: StoryAccess, log: TableEvent[] = []): Json {
  const { data } = table;
  const paths = mapValues(data.paths, (): string[] => []);
  for (const [part, { path }] of Object.entries(data.parts))
    paths[path]!.push(part);

  const first = table.players[0]!;
  const blank: TableState = {
    paths,
    facings: {},
    counters: {},
    turn: 1,
    phase: data.phases[0]!.name,
    stage: "setup",
    first,
    nextFirst: first,
    waiting: [],
    made: {},
    handOver: false,
    used: {},
    stack: [],
    queue: [],
    result: null,
    left: false,
    vars: {},
    steps: 0,
    computer: false,
    streak: 0,
    luck: story.draw(0, 2 ** 31, `table:${data.name}:computer`),
    log: [],
  };
  const board = new Board(table, blank, story);
  for (const [part, { path }] of Object.entries(data.parts))
    board.state.facings[part] = facingOn(board, part, path);
  board.state.log.push(...log);
  start(board, data.setup, { me: first });
  return settle(board);
}

function settle(board: Board): TableState {
  const { state, data, story } = board;
  runOn(board);
  state.vars = Object.fromEntries(
    data.reads.map((name) => [name, story.get(name)]),
  );
  state.computer =
    state.result === null && data.players[board.actor]!.computer === true;
  return state;
}
