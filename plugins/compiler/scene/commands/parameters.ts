// How each type of parameter is written.
import type { Parameter } from "../../../../src/story/command.ts";
import type { Argument } from "../../../../src/story/program.ts";
import type { Json } from "../../../../src/story/values.ts";
import { unknownWord } from "../../diagnostics/suggest.ts";
import type { Compilation } from "../compilation.ts";
import { compileExpression } from "../expressions/expression.ts";
import { readFigure, useKey, compileEnum } from "./names.ts";
import { findPlace, readPlace, readPoint, xOf } from "./places.ts";
import { compileQuoted } from "../expressions/interpolation.ts";
import { requireFit } from "../expressions/types.ts";
import { readMotion, readTransition } from "./transitions.ts";
import { readDuration, readPercent } from "./units.ts";
import type { Word } from "../words.ts";

export interface Reading {
  compilation: Compilation;
  /** What is left of the command. A reader removes the words that it takes. */
  words: Word[];
  /** Whether a word starts a named parameter or is a flag. */
  isKeyword(word: Word): boolean;
  /** The character that the last `figure` named. */
  character?: string;
  /** The command's transition may be a motion. */
  takesMotion: boolean;
}

export const EXAMPLES: Record<Parameter["type"], string> = {
  word: "WORD",
  text: '"text"',
  integer: "3",
  number: "1.5",
  duration: "800ms",
  percent: "80%",
  flag: "",
  switch: "",
  asset: "NAME",
  position: "left",
  place: "left",
  point: "70% 40%",
  motion: "nod",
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
  const word = reading.words[0];
  if (!word) return undefined;
  if (parameter.type === "transition") return constant(readTransition(reading));
  if (word.kind === "bare") {
    const { type } = parameter;
    if (type === "point") return constant(readPoint(reading));
    if (type === "motion") return constant(readMotion(reading));
    if (type === "place" || type === "position")
      return constant(readPlace(reading, type === "place"));
  }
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
      return constant(
        parameter.keyOf
          ? useKey(compilation, parameter.keyOf, text)
          : oneOf(text, parameter),
      );
    case "number":
      return /^-?\d*\.?\d+$/.test(text) ? constant(Number(text)) : undefined;
    case "duration":
      return constant(readDuration(text));
    case "percent":
      return constant(readPercent(text));
    case "focus": {
      const place = findPlace(text, reading);
      return constant(
        place === undefined ? figure(text, reading).name : xOf(place),
      );
    }
    default:
      return constant(figure(text, reading, parameter.values));
  }
}

function oneOf(text: string, parameter: Parameter): string | undefined {
  const { values, optional } = parameter;
  if (!values || values.includes(text)) return text;
  if (optional) return undefined;
  const message = `\`${text}\` is not one of the words that can stand here.`;
  throw unknownWord(message, text, values);
}

function figure(
  text: string,
  reading: Reading,
  values?: readonly string[],
): { kind: string; name: string } {
  const found = readFigure(reading.compilation, text, values);
  reading.character = found.kind === "character" ? found.name : undefined;
  return found;
}

function readAsset(
  { folder, values: builtIn = [] }: Parameter,
  { kind, text }: Word,
  { compilation }: Reading,
): Argument {
  const variable = kind === "braces" && compileEnum(compilation, text);
  for (const name of variable ? variable.values : [text])
    if (!builtIn.includes(name))
      compilation.refer({ type: "asset", key: `${folder}/${name}` });
  return variable ? { value: variable.expression } : { constant: text };
}
