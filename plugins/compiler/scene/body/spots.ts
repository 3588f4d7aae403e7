// `spot`, at the start of an option.
import type { Spot } from "../../../../src/story/program.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { readFigure } from "../commands/names.ts";
import { readPercent } from "../commands/units.ts";
import { splitWords } from "../words.ts";
import type { Compilation } from "../compilation.ts";

const HINT =
  "Write its left, top, width and height, as in `spot 10% 23% 15% 21%`, or a figure's name. The dev toolbar's Region measures them.";
/** Numbers that were rounded apart may add up to a little more than the whole. */
const MOST = 101;

export function compileSpot(compilation: Compilation, code: string): Spot {
  const words = splitWords(code);
  const [first] = words;
  compilation.features.add("spots");
  if (words.length === 1 && first!.kind !== "braces" && !/%/.test(code))
    return readFigure(compilation, first!.text).name;

  const texts = code.split(/[\s,]+/);
  if (texts.length !== 4 || texts.some((it) => readPercent(it) === undefined))
    throw bad("A spot is four percentages of the picture, or one figure.");
  const [left = 0, top = 0, width = 0, height = 0] = texts.map(parseFloat);
  if (width === 0 || height === 0) throw bad("This spot has no size.");
  if (Math.max(left + width, top + height) > MOST)
    throw bad(
      `This spot runs off the ${left + width > MOST ? "right" : "bottom"} edge of the picture. Its last two numbers are a size, not a corner.`,
    );
  return [left, top, width, height];
}

const bad = (message: string): Mistake =>
  new Mistake("bad-command", message, HINT);
