// How each type of parameter is written.
import type { Parameter } from "../../../../src/story/command.ts";
import type { Argument } from "../../../../src/story/program.ts";
import { own, type Json } from "../../../../src/story/values.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { suggest } from "../../diagnostics/suggest.ts";
import type { Compilation } from "../compilation.ts";
import { compileExpression } from "../expressions/expression.ts";
import { characterKey, readLook } from "./figures.ts";
import { compileQuoted } from "../text/interpolation.ts";
import { requireFit } from "../expressions/scope.ts";
import { readTransition } from "./transitions.ts";
import { readDuration, readPercent } from "./units.ts";
import type { Word } from "./words.ts";

export interface Reading {
  compilation: Compilation;
  /** What is left of the command. A reader removes the words that it takes. */
  words: Word[];
  /** Whether a word starts a named parameter or is a flag. */
  isKeyword(word: Word): boolean;
  /** The character that the last `figure` named. */
  character?: string;
}

const POSITIONS: Record<string, number> = {
  "far-left": 12,
  left: 27,
  center: 50,
  centre: 50,
  right: 73,
  "far-right": 88,
};

export const EXAMPLES: Record<Parameter["type"], string> = {
  word: "WORD",
  text: '"text"',
  integer: "3",
  number: "1.5",
  duration: "800ms",
  percent: "80%",
  flag: "",
  asset: "NAME",
  position: "left",
  figure: "WHO",
  focus: "WHO",
  look: "FACE",
  transition: "dissolve",
};

/** Undefined, with no word taken, when the next word does not have the parameter's form. */
export function readArgument(
  parameter: Parameter,
  reading: Reading,
): Argument | undefined {
  if (parameter.type === "look") return constant(readLook(reading));
  const word = reading.words[0];
  if (!word) return undefined;
  if (parameter.type === "transition") return constant(readTransition(reading));
  const argument = readWord(parameter, word, reading);
  if (argument) reading.words.shift();
  return argument;
}

function constant(value: unknown): Argument | undefined {
  return value === undefined ? undefined : { constant: value as Json };
}

function readWord(
  parameter: Parameter,
  word: Word,
  reading: Reading,
): Argument | undefined {
  const { compilation } = reading;
  const { kind, text } = word;
  if (parameter.type === "asset") return readAsset(parameter, word, reading);
  if (parameter.type === "text")
    return kind === "quoted"
      ? { text: compileQuoted(text, compilation.scope) }
      : undefined;
  if (parameter.type === "integer" && kind !== "quoted") {
    const typed = compileExpression(text, compilation.scope);
    requireFit(typed, { type: "integer" }, `\`${text}\``);
    const value = typed.expression;
    return typeof value === "number" ? { constant: value } : { value };
  }
  if (kind === "braces" || (kind === "quoted" && parameter.type !== "figure"))
    return undefined;

  switch (parameter.type) {
    case "word":
      return constant(oneOf(text, parameter));
    case "number":
      return /^-?\d*\.?\d+$/.test(text) ? constant(Number(text)) : undefined;
    case "duration":
      return constant(readDuration(text));
    case "percent":
      return constant(readPercent(text));
    case "position":
      return constant(
        position(text, reading) ?? unknownPosition(text, reading),
      );
    case "focus":
      return constant(position(text, reading) ?? figure(text, reading).name);
    default:
      return constant(
        parameter.values?.includes(text)
          ? { kind: "prop", name: text }
          : figure(text, reading),
      );
  }
}

function oneOf(text: string, parameter: Parameter): string | undefined {
  const { values, optional } = parameter;
  if (!values || values.includes(text)) return text;
  if (optional) return undefined;
  throw new Mistake(
    "unknown-value",
    `\`${text}\` is not one of the words that can stand here.`,
    suggest(text, values),
  );
}

function position(text: string, { compilation }: Reading): number | undefined {
  if (/^-?\d*\.?\d+%$/.test(text)) return parseFloat(text) + 0;
  return own(compilation.context.positions, text) ?? own(POSITIONS, text);
}

function unknownPosition(text: string, { compilation }: Reading): never {
  const names = Object.keys({ ...POSITIONS, ...compilation.context.positions });
  throw new Mistake(
    "unknown-value",
    `\`${text}\` is not a named position, or a percentage such as 35%.`,
    suggest(text, names),
  );
}

function figure(
  text: string,
  reading: Reading,
): { kind: string; name: string } {
  const { compilation } = reading;
  reading.character = characterKey(compilation.context, text);
  if (reading.character) {
    compilation.use("character", reading.character, text);
    return { kind: "character", name: reading.character };
  }
  compilation.refer({ type: "asset", key: `props/${text}` });
  return { kind: "prop", name: text };
}

function readAsset(
  { folder }: Parameter,
  { kind, text }: Word,
  { compilation }: Reading,
): Argument {
  const refer = (name: string): void =>
    compilation.refer({ type: "asset", key: `${folder}/${name}` });
  if (kind !== "braces") {
    refer(text);
    return { constant: text };
  }
  const { type, values, expression } = compileExpression(
    text,
    compilation.scope,
  );
  if (type !== "string" || !values) {
    throw new Mistake(
      "wrong-type",
      `\`{${text}}\` names a file, so every value that it can have must be known.`,
      "Declare the variable with `values`, one for each file.",
    );
  }
  values.forEach(refer);
  return { value: expression };
}
