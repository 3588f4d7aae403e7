import { StoryFault } from "../../../src/story/fault.ts";
import type { StoryAccess, TableRules } from "../../../src/story/story.ts";
import { fit, type Value, type Variable } from "../../../src/story/values.ts";
import { Board, type Table } from "../../../src/table/board.ts";
import { legalIntents, variantsOf } from "../../../src/table/legal.ts";
import { chooseIntent, dice, pick } from "../../../src/table/opponent.ts";
import type { Intent, TableState } from "../../../src/table/state.ts";

export interface RandomGame {
  end: "finished" | "stuck" | "fault" | "too-long";
  /** The outcome, or what the fault said. */
  detail?: string;
  intents: Intent[];
  /** The last one that the game rested in. */
  state?: TableState;
  /** What the game cost: roughly how many parts, abilities and intents were looked at. */
  work: number;
}

export interface RandomOptions {
  seed: number;
  variables: Record<string, Variable>;
  /** Story variables that do not start at their defaults. */
  values?: Record<string, Value>;
  maxIntents: number;
  maxWork?: number;
  /** Lets computer players choose as they do in the page, instead of at random. */
  opponents?: boolean;
}

/** What a step costs at the smallest table. */
const STEP_WORK = 20;

/** Plays one whole game, picking among the legal intents by the seed. */
export function playRandomly(
  table: Table,
  rules: TableRules,
  { seed, variables, values, maxIntents, ...options }: RandomOptions,
): RandomGame {
  const { maxWork = Infinity, opponents } = options;
  const parts = Object.keys(table.data.parts).length;
  const listeners = [...table.listeners.values()].flat().length;
  const boosts = table.listeners.get("constant")?.length ?? 0;
  const roll = dice(seed, "player");
  const vars = { ...values };
  const story: StoryAccess = {
    get: (name) => vars[name] ?? variables[name]!.default,
    set: (name, value) => void (vars[name] = fit(variables[name]!, value)!),
    visits: () => 0,
    draw: dice(seed, "story"),
  };
  const game: RandomGame = { end: "too-long", intents: [], work: 0 };

  try {
    let state = (game.state = rules.start(story) as TableState);
    while (state.result === null) {
      if (game.intents.length === maxIntents || game.work > maxWork)
        return game;
      const board = new Board(table, state);
      const legal = legalIntents(board);
      game.work += STEP_WORK + parts + listeners + legal.length * (1 + boosts);
      if (legal.length === 0) return { ...game, end: "stuck" };

      // A type first, so that one pass or button is not lost among hundreds of moves.
      const type = pick([...new Set(legal.map(({ type }) => type))], roll);
      const ofType = legal.filter((intent) => intent.type === type);
      const intent =
        opponents && state.computer
          ? chooseIntent(table, state)!
          : pick(variantsOf(board, pick(ofType, roll)!), roll)!;
      game.intents.push(intent);
      const next = rules.step(state, intent, story) as { table: TableState };
      state = game.state = next.table;
    }
    return { ...game, end: "finished", detail: state.result };
  } catch (error) {
    if (!(error instanceof StoryFault)) throw error;
    return { ...game, end: "fault", detail: error.message };
  }
}
