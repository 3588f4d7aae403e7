// Fingerprints of what ops say. Unlike an id, a print stays the same when a heading, an option or a file is renamed.
import { distance } from "fastest-levenshtein";
import { hash } from "../../story/hash.ts";
import type { Branch, Op, Option } from "../../story/program.ts";
import { plainText, type Template } from "../../story/text.ts";
import { bodyOf, isList, ownerOf, type List, type Ops } from "./flow.ts";

/** Saves store these letters. */
const KINDS: Record<string, string> = {
  say: "L",
  choice: "C",
  branch: "B",
  section: "S",
  input: "I",
  call: "K",
  interject: "K",
  queue: "Q",
  table: "T",
  component: "M",
  ending: "E",
  cycle: "v",
  sequence: "v",
  random: "v",
  command: "c",
  set: "s",
  if: "i",
  once: "o",
  jump: "j",
  return: "r",
  end: "e",
  clear: "x",
  goto: "g",
};
const PLACE_KEYS = new Set(["id", "to", "else", "end", "counted", "voice"]);
const NO_ID = "00000000";
const prints = new WeakMap<object, string>();

export function digest(text: string): string {
  return (hash(text) % 2 ** 40).toString(32).padStart(8, "0");
}

export function short(print: string): string {
  return print.slice(-4);
}

/** A variable's name without its file. */
export function bareName(name: string): string {
  return name.slice(name.lastIndexOf(":") + 1);
}

/** As JSON, without whatever depends on where it stands. */
function shape(value: unknown): string {
  return JSON.stringify(value, (key, part) => {
    if (PLACE_KEYS.has(key) && typeof part !== "object") return undefined;
    if ((key === "name" || key === "into") && typeof part === "string")
      return bareName(part);
    if (!Array.isArray(part)) return part;
    // Linking fills these in from all over the story.
    if (key === "events" || key === "cases") return undefined;
    if (part[0] === "var") return bareName(String(part[1]));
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
    const options = op.options.map((option) => optionWords(ops, option));
    return options
      .map((words) => words.slice(0, 30))
      .sort()
      .join("|");
  }
  if ("target" in op) return `${op.target.file}#${op.target.section ?? ""}`;
  switch (op.op) {
    case "say":
      return templateWords(op.text);
    case "section":
      return op.title;
    case "input":
      return `${bareName(op.into)} ${templateWords(op.prompt)}`;
    case "once":
      return wordsOf(ops, index + 1);
    case "branch": {
      const owner = ownerOf(ops, index);
      return owner ? optionWords(ops, owner.option) : "";
    }
    default:
      return shape({ ...op, op: undefined });
  }
}

/** As much of its words as an anchor keeps. */
export function excerptOf(ops: Ops, index: number): string {
  return wordsOf(ops, index).slice(0, isList(ops[index]) ? 300 : 80);
}

export function printOf(ops: Ops, index: number): string {
  const op = ops[index]!;
  let print = prints.get(op);
  if (print === undefined) {
    const who = (op.op === "say" && op.who) || "";
    print = digest(`${kindOf(op)}${who} ${wordsOf(ops, index)}`);
    // A `branch` op says nothing itself, so one object may stand in many places.
    if (op.op !== "branch") prints.set(op, print);
  }
  return print;
}

export function idOf(ops: Ops, index: number): string {
  const op = ops[index]!;
  if (op.op === "branch") return ownerOf(ops, index)?.option.id ?? NO_ID;
  return ("id" in op && op.id) || NO_ID;
}

/** A capital for the kinds that a writer seldom repeats word for word. */
export function kindOf(op: Op): string {
  return KINDS[op.op] ?? "u";
}

/** Nine characters: the op's kind, its print and its id. */
export function landmark(ops: Ops, index: number): string {
  return (
    kindOf(ops[index]!) + short(printOf(ops, index)) + short(idOf(ops, index))
  );
}

export const landmarksIn = (row: string): string[] => row.match(/.{9}/g)!;
export const printPart = (mark: string): string => mark.slice(0, 5);
export const idPart = (mark: string): string => mark[0] + mark.slice(5);
export const isTelling = (mark: string): boolean => /^[A-Z]/.test(mark);

export const EMPTY_BODY = "0000";

/** Twelve characters: the option's id, the print of its text and the print of its body. */
export function optionMark(ops: Ops, list: List, option: Branch): string {
  const known = prints.get(option);
  if (known) return known;
  const body = bodyOf(ops, list, option).slice(0, 4);
  const words = body.map((_, at) => wordsOf(ops, option.to + 1 + at));
  const mark =
    short(option.id) +
    short(digest(optionWords(ops, option))) +
    (body.length > 0 ? short(digest(words.join("\n"))) : EMPTY_BODY);
  // The body may lie in a part of the scene that has not arrived.
  if (ops[list.end] && !body.includes(undefined)) prints.set(option, mark);
  return mark;
}

/** From 0 to 1: how much of two texts is the same. */
export function likeness(a: string, b: string): number {
  const longer = Math.max(a.length, b.length, 1);
  return 1 - distance(a.toLowerCase(), b.toLowerCase()) / longer;
}
