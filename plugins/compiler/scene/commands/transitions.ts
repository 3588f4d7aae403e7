import colours from "color-name";
import type { Transition } from "../../../../src/story/screen.ts";
import { unknownWord } from "../../diagnostics/suggest.ts";
import { malformed } from "../expressions/assignment.ts";
import type { Reading } from "./parameters.ts";
import { readDuration } from "./units.ts";

export const TRANSITIONS = [
  "cut",
  "dissolve",
  "fade",
  "wipe",
  "slide",
  "blinds",
  "mask",
];
export const MOTIONS = ["jump", "nod", "shake"];
export const DIRECTIONS = ["left", "right", "up", "down"];

export function isColour(text: string): boolean {
  return (
    Object.hasOwn(colours, text) || /^#([\da-f]{3}|[\da-f]{6})$/i.test(text)
  );
}

/** A name, then an option and a duration in either order. */
export function readTransition(reading: Reading): Transition {
  const { compilation, words } = reading;
  const name = words.shift()!.text;
  const own = compilation.context.transitions;
  const motions = reading.takesMotion ? motionsOf(reading) : [];
  const isMotion = motions.includes(name) && !own.includes(name);
  if (!TRANSITIONS.includes(name) && !own.includes(name) && !isMotion) {
    const message = motionsOf(reading).includes(name)
      ? `\`${name}\` is a motion, which can only bring a figure on or off.`
      : `There is no transition \`${name}\`.`;
    throw unknownWord(message, name, [...TRANSITIONS, ...own, ...motions]);
  }

  const transition: Transition = isMotion ? { name, motion: true } : { name };
  while (words[0]?.kind === "bare" && !reading.isKeyword(words[0])) {
    const { text } = words[0];
    const ms = readDuration(text);
    if (ms !== undefined && transition.ms === undefined) transition.ms = ms;
    else if (isMotion) break;
    else if (!transition.option && (own.includes(name) || takes(name, text)))
      transition.option = text;
    else break;
    words.shift();
  }

  if (name === "mask" && !own.includes(name) && !isMotion) {
    if (!transition.option) throw malformed("mask", "with mask swirl 1s");
    compilation.refer({ type: "asset", key: `masks/${transition.option}` });
  }
  return transition;
}

function takes(name: string, option: string): boolean {
  if (name === "fade") return isColour(option);
  if (name === "wipe" || name === "slide") return DIRECTIONS.includes(option);
  return name === "mask";
}

const motionsOf = ({ compilation }: Reading): string[] => [
  ...MOTIONS,
  ...Object.keys(compilation.context.motions),
];

export function readMotion(reading: Reading): string | { loop: string } {
  const { text } = reading.words.shift()!;
  const names = [...motionsOf(reading), "off"];
  if (!names.includes(text)) {
    const message = `There is no motion \`${text}\`. More can be declared under \`motions\` in game.yaml.`;
    throw unknownWord(message, text, names);
  }
  return reading.compilation.context.motions[text] === "loop"
    ? { loop: text }
    : text;
}
