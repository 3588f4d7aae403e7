// Writes down an answer so that it can be given again, in the same story or a changed one.
import type { Op, OpOf } from "../../story/program.ts";
import type { Input } from "../../story/story.ts";
import type { Answer } from "../format.ts";
import { preceding, type Ops } from "../places/flow.ts";
import {
  bareName,
  EMPTY_BODY,
  landmark,
  likeness,
  optionMark,
  printOf,
  short,
  templateWords,
} from "../places/prints.ts";

type Picked = Extract<Answer, { picked: number }>;

export interface Reply {
  input: Input;
  /** Nothing but its place says that this is the same question and answer. */
  guessed: boolean;
}

const WORDS_KEPT = 32;
const RIVAL_REACH = 200;
/** Shorter options, such as "Yes", turn up in unrelated choices. */
const DISTINCTIVE = 10;
/** The id, the text and the body, within an option's mark. */
const PARTS = [0, 4, 8];

function around(ops: Ops, index: number, { end }: OpOf<"choice">): string {
  return [preceding(ops, index), end]
    .map((at) => (ops[at] ? short(printOf(ops, at)) : "----"))
    .join("");
}

function nameOf(op: Op): string {
  if (op.op === "input") return bareName(op.into);
  return "name" in op ? op.name : "";
}

export function noteAnswer(
  ops: Ops,
  index: number,
  input: Input,
): Answer | undefined {
  const op = ops[index];
  if (op && (input.type === "answer" || input.type === "act"))
    return { asked: landmark(ops, index), name: nameOf(op), input } as Answer;
  if (op?.op !== "choice") return undefined;

  const picked = op.options.findIndex(
    ({ id }) => input.type === "choose" && id === input.id,
  );
  return {
    around: around(ops, index, op),
    options: op.options.map((option) => optionMark(ops, op, option)),
    picked,
    words: templateWords(op.options[picked]?.text ?? "").slice(0, WORDS_KEPT),
  };
}

/** Tells one question of the old story from another. */
export function questionOf(answer: Answer): string {
  return "input" in answer
    ? answer.asked
    : answer.options.map((mark) => mark.slice(0, 4)).join();
}

/** In the story that it was given in. */
export function sameInput(op: Op | undefined, answer: Answer): Input {
  if ("input" in answer) return answer.input;
  const option = op?.op === "choice" && op.options[answer.picked];
  return option ? { type: "choose", id: option.id } : { type: "timeout" };
}

/** In a changed story. Undefined when the op asks something else, or the option is gone. */
export function replyTo(
  ops: Ops,
  index: number,
  answer: Answer,
): Reply | undefined {
  const op = ops[index]!;
  if ("input" in answer) {
    const mark = landmark(ops, index);
    if (mark[0] !== answer.asked[0]) return undefined;
    return { input: answer.input, guessed: nameOf(op) !== answer.name };
  }
  if (op.op !== "choice") return undefined;

  const marks = op.options.map((option) => optionMark(ops, op, option));
  const pairs = pairOptions(answer.options, marks);
  if (hasBetterRival(ops, index, answer)) return undefined;
  const sides = sidesKept(ops, index, op, answer);
  // A command beside it could be beside any choice.
  const inPlace =
    sides.length === 2 || sides.some((at) => ops[at]!.op === "say");
  if (answer.picked < 0)
    return { input: { type: "timeout" }, guessed: pairs.size === 0 };

  const paired = pairs.get(answer.picked);
  const chosen = paired ?? rewordedOption(op, answer, pairs);
  const sameRank =
    marks.length === answer.options.length &&
    ![...pairs.values()].includes(answer.picked);
  const option = op.options[chosen ?? (sameRank ? answer.picked : -1)];
  if (!option) return undefined;

  const old = answer.options[answer.picked] ?? "";
  const sure =
    chosen !== undefined &&
    (inPlace ||
      (paired !== undefined && answer.words.length >= DISTINCTIVE) ||
      // Ids count identical options in order, so one speaks only where the words differ, as in another language.
      (agree(old, marks[chosen]!, 0) && !agree(old, marks[chosen]!, 4)) ||
      agree(old, marks[chosen]!, 8));
  return { input: { type: "choose", id: option.id }, guessed: !sure };
}

/** Whether the option that was picked has been taken out of this choice, and only its old companions are left. */
export function isWithdrawn(ops: Ops, index: number, answer: Answer): boolean {
  const op = ops[index];
  if ("input" in answer || op?.op !== "choice") return false;
  const marks = op.options.map((option) => optionMark(ops, op, option));
  const pairs = pairOptions(answer.options, marks);
  return pairs.size === marks.length && !pairs.has(answer.picked);
}

/** The neighbours that this choice shares with the recorded one. */
function sidesKept(
  ops: Ops,
  index: number,
  op: OpOf<"choice">,
  answer: Picked,
): number[] {
  const here = around(ops, index, op);
  return [preceding(ops, index), op.end].filter(
    (at, side) => ops[at] && agree(here, answer.around, 4 * side),
  );
}

/** Whether a choice close by is more like the recorded one, which makes this one a new look-alike. */
function hasBetterRival(ops: Ops, index: number, answer: Picked): boolean {
  const fitAt = (at: number): number => {
    const op = ops[at];
    if (op?.op !== "choice") return 0;
    const marks = op.options.map((option) => optionMark(ops, op, option));
    const kept = (part: number): number =>
      answer.options.filter((old) =>
        marks.some((mark) => agree(old, mark, part)),
      ).length;
    return kept(4) && kept(4) + kept(8) + sidesKept(ops, at, op, answer).length;
  };
  const op = ops[index] as OpOf<"choice">;
  if (sidesKept(ops, index, op, answer).length === 2) return false;
  const fit = fitAt(index);
  for (let at = index - RIVAL_REACH; at <= index + RIVAL_REACH; at++)
    if (fit > 0 && fitAt(at) > fit) return true;
  return false;
}

function agree(a: string, b: string, part: number): boolean {
  const print = a.slice(part, part + 4);
  return print !== EMPTY_BODY && print === b.slice(part, part + 4);
}

/** From old options to new ones: by everything, then by id, by text and by body, wherever that leaves no doubt. */
export function pairOptions(old: string[], now: string[]): Map<number, number> {
  const pairs = new Map<number, number>();
  const taken = new Set<number>();
  for (const parts of [[4, 8], ...PARTS.map((part) => [part])]) {
    const alike = (a: string, b: string): boolean =>
      parts.every((part) => agree(a, b, part));
    old.forEach((mark, from) => {
      if (pairs.has(from)) return;
      const fits = now.flatMap((other, to) =>
        !taken.has(to) && alike(mark, other) ? to : [],
      );
      const rival = (other: string, at: number): boolean =>
        at !== from && !pairs.has(at) && alike(mark, other);
      if (fits.length !== 1 || old.some(rival)) return;
      pairs.set(from, fits[0]!);
      taken.add(fits[0]!);
    });
  }
  return pairs;
}

function rewordedOption(
  { options }: OpOf<"choice">,
  { words }: Picked,
  pairs: Map<number, number>,
): number | undefined {
  const taken = new Set(pairs.values());
  const scores = options.map(({ text }, at) =>
    taken.has(at)
      ? 0
      : likeness(words, templateWords(text).slice(0, WORDS_KEPT)),
  );
  const best = Math.max(...scores);
  return best >= 0.65 ? scores.indexOf(best) : undefined;
}
