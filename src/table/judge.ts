// The rules as a filter. One function accepts or refuses an intent, and the list of legal ones is made by asking it.
import { own } from "../story/values.ts";
import type { Board } from "./board.ts";
import type { Ability, Rule } from "./data.ts";
import { isUsedUp } from "./effects.ts";
import { countOthers, obstacle, type Operation } from "./operations.ts";
import { pendingQuestion } from "./questions.ts";
import { canPay, describeCost, fillText, hear, holds } from "./reading.ts";
import type { Context, Intent } from "./state.ts";
import { words } from "./refusal-words.ts";

/** From the furthest miss to the nearest. Of several rules that refuse, the nearest gives the reason. */
const REASONS = [
  "unknown",
  "over",
  "answer",
  "notYours",
  "noPass",
  "fixed",
  "place",
  "facing",
  "ability",
  "phase",
  "top",
  "end",
  "limit",
  "full",
  "cost",
] as const;

export interface Refusal {
  nearness: number;
  explain(): string;
}

/** An accepted intent has no `refusal`. A move or turn names the rule that allows it, unless it is in a sandbox. */
export interface Verdict {
  refusal?: Refusal;
  rule?: Rule;
}

export function refuse(
  reason: (typeof REASONS)[number],
  values?: () => Record<string, string>,
): Verdict {
  const explain = (): string => words(`table.why.${reason}`, values?.());
  return { refusal: { nearness: REASONS.indexOf(reason), explain } };
}

/** The first that accepts, or else the nearest miss. */
export function best(verdicts: Verdict[]): Verdict {
  const nearness = ({ refusal }: Verdict): number =>
    refusal?.nearness ?? Infinity;
  return verdicts.reduce((a, b) => (nearness(b) > nearness(a) ? b : a));
}

export function judge(board: Board, intent: Intent): Verdict {
  const { result, stack } = board.state;
  if (result !== null) return intent.type === "leave" ? {} : refuse("over");
  if (stack.length > 0)
    return intent.type === "answer" &&
      pendingQuestion(board)!.answers.includes(intent.value)
      ? {}
      : refuse("answer");

  switch (intent.type) {
    case "move":
    case "face":
      return judgeOperation(board, intent);
    case "activate":
      return judgeActivation(board, intent.ability, intent.part);
    case "pass":
      return board.phase.pass === false ? refuse("noPass") : {};
    default:
      return refuse("unknown");
  }
}

function judgeOperation(board: Board, operation: Operation): Verdict {
  const blocked = obstacle(board, operation);
  if (blocked && blocked !== "full") return refuse(blocked);
  const { rules, paths } = board.data;
  const from = board.pathOf(operation.part);
  const to = operation.type === "move" ? operation.path : from;
  if (paths[from]!.away || paths[to]!.away) return refuse("unknown");
  if (!rules) return {};

  const context = { me: board.actor, it: operation.part };
  const among = (names: string[], id: string): boolean =>
    names.some((name) => board.pathId(name, context.me) === id);
  const isTop = board.state.paths[from]!.at(-1) === operation.part;

  const under = (rule: Rule): Verdict => {
    if (operation.type === "face") {
      const same = board.state.facings[operation.part] === operation.facing;
      if (same || !rule.to.includes(operation.facing)) return refuse("facing");
    } else if (!among(rule.to, operation.path)) return refuse("place");
    if (rule.phases && !rule.phases.includes(board.state.phase))
      return refuse("phase");
    if (!rule.anywhere && !isTop && board.data.paths[from]!.shape === "stack")
      return refuse("top");

    if (operation.type === "move") {
      const { part, path, index } = operation;
      const top = countOthers(board, part, path);
      if (!rule.anywhere && (index ?? top) !== top) return refuse("end");
      const { label } = board.data.paths[path]!;
      if (blocked)
        return refuse("full", () => ({
          path: fillText(board, context, label),
        }));
    }
    return { ...judgeTerms(board, context, rule), rule };
  };
  return best([
    refuse(operation.type === "move" ? "fixed" : "facing"),
    ...rules
      .filter((rule) => rule.type === operation.type && among(rule.from, from))
      .map(under),
  ]);
}

function judgeActivation(board: Board, key: string, part?: string): Verdict {
  const ability = own(board.data.abilities, key);
  if (ability?.on !== "activated") return refuse("unknown");
  if (part !== undefined && !board.has(part)) return refuse("unknown");
  if (ability.kind !== (part && board.data.parts[part]!.kind))
    return refuse("unknown");
  if (ability.phases && !ability.phases.includes(board.state.phase))
    return refuse("phase");

  const context = hear(board, { key, ability, part }, {});
  if (context?.me !== board.actor || (part && !board.sees(context.me, part)))
    return refuse("ability");
  if (!holds(board, context, ability.if)) return refuse("ability");
  if (isUsedUp(board, { ability: key, ...context })) return refuse("limit");
  return judgeTerms(board, context, ability);
}

function judgeTerms(
  board: Board,
  context: Context,
  { needs, cost }: Rule | Ability,
): Verdict {
  const unmet = needs.find(({ that }) => !holds(board, context, that));
  if (unmet) {
    const explain = (): string => fillText(board, context, unmet.reason);
    return { refusal: { nearness: REASONS.length, explain } };
  }
  return canPay(board, context, cost)
    ? {}
    : refuse("cost", () => ({ cost: describeCost(board, context, cost) }));
}
