// Fingerprints of what ops say. Unlike an id, a fingerprint stays the same when a heading, an option or a file is renamed.
import { hash } from "../../story/hash.ts";
import type { Branch, Op, Option } from "../../story/program.ts";
import { plainText, type Template } from "../../story/text.ts";
import { isList, optionAt, type List, type Ops } from "./order.ts";

/** Saves store these letters, and `u` for any other op. A capital is for what a writer seldom repeats word for word. */
const KINDS: Record<string, string> = {
  ...{ say: "L", choice: "C", branch: "B", section: "S", input: "I" },
  ...{ call: "K", interject: "K", queue: "Q", table: "T", component: "M" },
  ...{ ending: "E", cycle: "v", sequence: "v", random: "v", command: "c" },
  ...{ set: "s", if: "i", once: "o", jump: "j", return: "r", end: "e" },
  ...{ clear: "x", goto: "g", draw: "K", switch: "K" },
};
const PLACE_KEYS = new Set(["id", "to", "else", "end", "counted", "voice"]);
const NO_ID = "00000000";
/** A line shorter than this may be written again by chance. */
export const STOCK = 9;
const known = new WeakMap<object, string>();

function remembered(key: object, make: () => string): string {
  return known.get(key) ?? known.set(key, make()).get(key)!;
}

export function digest(text: string): string {
  return (hash(text) % 2 ** 40).toString(32).padStart(8, "0");
}

export const shortDigest = (text: string): string => digest(text).slice(-4);

/** A variable's name without its file. */
export function bareName(name: string): string {
  return name.slice(name.lastIndexOf(":") + 1);
}

/** As JSON, without whatever depends on where it stands. */
export function shape(value: unknown, nameOf = bareName): string {
  return JSON.stringify(value, (key, part) => {
    if (PLACE_KEYS.has(key) && typeof part !== "object") return undefined;
    if ((key === "name" || key === "into") && typeof part === "string")
      return nameOf(part);
    if (!Array.isArray(part)) return part;
    // A function's body is written elsewhere, and a shuffle's stream is an id.
    if (part[0] === "call" && /^(function.call|list.shuffle)$/.test(part[1]))
      return [part[1], part[2].toSpliced(1, 1)];
    if (part[0] === "var") return nameOf(String(part[1]));
    if (part[0] === "visits") return "visits";
    return part[0] === "random" || part[0] === "roll" ? part.slice(0, 3) : part;
  });
}

export function templateWords(template: Template): string {
  return plainText(template, (span) => {
    if (span.type === "value") return `{${shape(span.value)}}`;
    if (span.type === "if") return templateWords([...span.then, ...span.else]);
  });
}

function optionWords(ops: Ops, option: Branch | Option): string {
  return "text" in option
    ? templateWords(option.text)
    : wordsOf(ops, option.to + 1);
}

export function wordsOf(ops: Ops, index: number): string {
  const op = ops[index];
  if (!op) return "";
  if (isList(op)) {
    const options = op.options.map((it) => optionWords(ops, it).slice(0, 30));
    return options.sort().join("|");
  }
  if ("target" in op) return `${op.target.file}#${op.target.section ?? ""}`;
  switch (op.op) {
    case "say":
      return templateWords(op.text);
    case "draw":
      return op.pool;
    case "switch":
      return op.link;
    case "section":
      return op.title;
    case "input":
      return `${bareName(op.into)} ${templateWords(op.prompt)}`;
    case "once":
      return wordsOf(ops, index + 1);
    case "branch": {
      const option = optionAt(ops, index);
      return option ? optionWords(ops, option) : "";
    }
    default:
      return shape({ ...op, op: undefined });
  }
}

/** As much of its words as an anchor keeps. */
export function excerptOf(ops: Ops, index: number): string {
  return wordsOf(ops, index).slice(0, isList(ops[index]) ? 300 : 80);
}

const kindOf = (op: Op): string => KINDS[op.op] ?? "u";

export function fingerprintOf(ops: Ops, index: number): string {
  const op = ops[index]!;
  const who = (op.op === "say" && op.who) || "";
  const make = (): string =>
    digest(`${kindOf(op)}${who} ${wordsOf(ops, index)}`);
  // A `branch` op says nothing itself, so one object may stand in many places.
  return op.op === "branch" ? make() : remembered(op, make);
}

export function idOf(ops: Ops, index: number): string {
  return ((optionAt(ops, index) ?? ops[index]) as { id?: string }).id ?? NO_ID;
}

/** Nine characters: the op's kind, and four each of its fingerprint and its id. */
export function landmark(ops: Ops, index: number): string {
  return (
    kindOf(ops[index]!) +
    fingerprintOf(ops, index).slice(-4) +
    idOf(ops, index).slice(-4)
  );
}

export const textPart = (mark: string): string => mark.slice(0, 5);

export const EMPTY_BODY = "0000";

/** Twelve characters: four each for the option's id, its text and the start of its body. */
export function optionDigest(ops: Ops, list: List, option: Branch): string {
  const end = list.options.find(({ to }) => to > option.to)?.to ?? list.end;
  const make = (): string => {
    const length = Math.min(end - option.to - 2, 4);
    const body = Array.from({ length }, (_, at) =>
      wordsOf(ops, option.to + 1 + at),
    );
    return (
      option.id.slice(-4) +
      shortDigest(optionWords(ops, option)) +
      (length > 0 ? shortDigest(body.join("\n")) : EMPTY_BODY)
    );
  };
  // The body may lie in a part of the scene that has not arrived.
  return ops[option.to] && ops[end] ? remembered(option, make) : make();
}
