import type { Board } from "./board.ts";
import { judge } from "./judge.ts";
import { countOthers } from "./operations.ts";
import { pendingQuestion } from "./questions.ts";
import type { Intent } from "./state.ts";

/**
 * Every legal intent, with each move going on top; `variantsOf` gives its other indexes.
 * They come in the order of the table, which tells nothing of hidden faces.
 */
export function legalIntents(board: Board): Intent[] {
  if (board.state.result !== null) return [{ type: "leave" }];
  const question = pendingQuestion(board);
  if (question)
    return question.answers.map((value) => ({ type: "answer", value }));

  const parts = Object.values(board.state.paths).flat();
  const possible: Intent[] = [
    ...parts.flatMap((part) => intentsFor(board, part)),
    ...activations(board),
    { type: "pass" },
  ];
  return possible.filter((intent) => !judge(board, intent).refusal);
}

/** What might be done with a part, legal or not. */
export function intentsFor(board: Board, part: string): Intent[] {
  const { paths, rules } = board.data;
  const from = board.pathOf(part);
  const ruled = rules?.some((rule) =>
    rule.from.some((name) => board.pathId(name, board.actor) === from),
  );
  if (ruled === false) return activations(board, part);
  return [
    ...Object.keys(paths).map((path): Intent => ({ type: "move", part, path })),
    ...board
      .kindOf(part)
      .facings.map((facing): Intent => ({ type: "face", part, facing })),
    ...activations(board, part),
  ];
}

/** The activated abilities of a part, or with none those of the table, legal or not. */
export function activations(
  board: Board,
  part?: string,
): (Intent & { type: "activate" })[] {
  const kind = part && board.data.parts[part]!.kind;
  return (board.table.buttons.get(kind) ?? []).map((ability) => ({
    type: "activate",
    ability,
    ...(part && { part }),
  }));
}

/** A legal intent, and for a move the same at each lower index that is legal too. */
export function variantsOf(board: Board, intent: Intent): Intent[] {
  if (intent.type !== "move") return [intent];
  const length = countOthers(board, intent.part, intent.path);
  const anywhere = !judge(board, { ...intent, index: 0 }).refusal;
  const lower = Array.from({ length }, (_, index) => ({ ...intent, index }));
  return anywhere ? [intent, ...lower] : [intent];
}
