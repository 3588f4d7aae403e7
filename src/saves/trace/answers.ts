// Writes down an answer so that it can be given again, in the same story or a changed one.
import type { Op, OpOf } from "../../story/program.ts";
import type { Input } from "../../story/story.ts";
import type { Answer } from "../format.ts";
import {
  bareName,
  EMPTY_BODY,
  fingerprintOf,
  landmark,
  optionDigest,
  templateWords,
} from "../places/fingerprints.ts";
import { likeness, pairBest } from "../places/matching.ts";
import { preceding, type Ops } from "../places/order.ts";

const WORDS_KEPT = 32;
/** Shorter options, such as "Yes", turn up in unrelated choices. */
const DISTINCTIVE = 10;
/** Where the parts of an option's digest begin. */
const [ID, TEXT, BODY] = [0, 4, 8];

function agree(a: string, b: string, part: number): boolean {
  const digits = a.slice(part, part + 4);
  return digits !== EMPTY_BODY && digits === b.slice(part, part + 4);
}

/** From old options to new ones, by their digests, wherever that leaves no doubt. */
export function pairOptions(old: string[], now: string[]): Map<number, number> {
  if (old.join() === now.join()) return new Map(old.map((_, at) => [at, at]));
  const likely = old.flatMap((was, from) =>
    now.flatMap((is, to) => {
      const alike = [ID, TEXT, BODY].filter((part) => agree(was, is, part));
      // Only its id or its text says that it is the same option, whatever it does.
      const score = alike.length + Number(alike[0]! < BODY);
      return score > 0 ? { from, to, score } : [];
    }),
  );
  const sure = [...pairBest(likely).values()].filter((it) => !it.isDoubtful);
  return new Map(sure.map(({ from, to }) => [from, to]));
}

const wordsOfOption = ({ options }: OpOf<"choice">, at: number): string =>
  templateWords(options[at]?.text ?? "").slice(0, WORDS_KEPT);

function nameOf(op: Op): string {
  if (op.op === "input") return bareName(op.into);
  return "name" in op ? op.name : "";
}

const digestsOf = (ops: Ops, op: OpOf<"choice">): string[] =>
  op.options.map((option) => optionDigest(ops, op, option));

const digestAt = (ops: Ops, index: number): string =>
  ops[index] ? fingerprintOf(ops, index).slice(-4) : "----";

export function noteAnswer(
  ops: Ops,
  index: number,
  input: Input,
): Answer | undefined {
  const op = ops[index];
  if (op && (input.type === "answer" || input.type === "act"))
    return { asked: landmark(ops, index), name: nameOf(op), input } as Answer;
  if (op?.op !== "choice" || input.type === "advance") return undefined;
  const picked = op.options.findIndex(
    ({ id }) => input.type === "choose" && id === input.id,
  );
  return {
    around: digestAt(ops, preceding(ops, index)) + digestAt(ops, op.end),
    options: digestsOf(ops, op),
    picked,
    words: wordsOfOption(op, picked),
  };
}

/** Tells one question of the old story from another. */
export function questionOf(answer: Answer): string {
  return "input" in answer
    ? answer.asked
    : answer.options.map((it) => it.slice(ID, TEXT)).join();
}

/** Undefined when the op asks something else, or the option is gone. If `guessed`, it may be another question or answer. */
export function replyTo(
  ops: Ops,
  index: number,
  answer: Answer,
): { input: Input; guessed: boolean } | undefined {
  const op = ops[index]!;
  if ("input" in answer) {
    const mark = landmark(ops, index);
    return mark[0] === answer.asked[0]
      ? { input: answer.input, guessed: nameOf(op) !== answer.name }
      : undefined;
  }
  if (op.op !== "choice") return undefined;

  const options = digestsOf(ops, op);
  const pairs = pairOptions(answer.options, options);
  if (answer.picked < 0)
    return { input: { type: "timeout" }, guessed: pairs.size === 0 };

  // Where one option went and one came, that is most likely a rewording, but one word can turn a meaning round.
  const taken = new Set(pairs.values());
  const fresh = [...options.keys()].filter((at) => !taken.has(at));
  const paired = pairs.get(answer.picked) ?? fresh[0];
  if (paired === undefined) return undefined;
  const input: Input = { type: "choose", id: op.options[paired]!.id };
  if (!taken.has(paired)) {
    const isAlike = likeness(answer.words, wordsOfOption(op, paired)) >= 0.5;
    return fresh.length === 1 && isAlike ? { input, guessed: true } : undefined;
  }

  const [was, is] = [answer.options[answer.picked]!, options[paired]!];
  // A command beside it could be beside any choice.
  const kept = [preceding(ops, index), op.end].filter(
    (at, side) =>
      ops[at] && answer.around.startsWith(digestAt(ops, at), 4 * side),
  );
  const isSameQuestion =
    kept.length === 2 ||
    kept.some((at) => ops[at]!.op === "say") ||
    answer.words.length >= DISTINCTIVE ||
    // Ids count identical options in order, so one speaks only where the words differ, as in another language.
    agree(was, is, agree(was, is, TEXT) ? BODY : ID);
  return { input, guessed: !isSameQuestion };
}
