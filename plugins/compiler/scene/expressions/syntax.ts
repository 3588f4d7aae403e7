import jsep from "jsep";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { depthExceeds } from "../../project/depth-exceeds.ts";

const MAX_EXPRESSION_LENGTH = 20_000;
export const MAX_EXPRESSION_DEPTH = 1000;

// jsep gives every prefix operator the tightest binding, but `not` is looser than a comparison.
// So `not` is parsed as an infix operator, with an empty operand supplied on its left.
export const NO_OPERAND = "NoOperand";
jsep.addBinaryOp("or", jsep.binary_ops["||"]!);
jsep.addBinaryOp("and", jsep.binary_ops["&&"]!);
(
  jsep.addBinaryOp as (
    name: string,
    precedence: number,
    rightToLeft: boolean,
  ) => void
)("not", jsep.binary_ops["&&"]! + 0.5, true);
jsep.hooks.add("gobble-token", function (environment) {
  const { index } = this;
  if (!this.expr.startsWith("not", index)) return;
  // Unless jsep goes on to take the word as an operator, it would ask for an operand here for ever.
  if (String(this.gobbleBinaryOp()) === "not")
    environment.node = { type: NO_OPERAND };
  this.index = index;
});

/** Straightens the quotes and spaces that a word processor or an input method puts into code. Quoted text is kept. */
export function straighten(code: string): string {
  if (!/[^ -~]/.test(code)) return code;
  return code.replace(
    /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[“”„]([^“”"]*)[“”"]|‘([^‘’]*)’|[^\S\n]/g,
    (match, double?: string, single?: string) => {
      const quoted = double ?? single?.replaceAll('"', '\\"');
      if (quoted !== undefined) return `"${quoted}"`;
      return match.length === 1 ? " " : match;
    },
  );
}

export function parseExpression(source: string): jsep.Expression {
  if (source.length > MAX_EXPRESSION_LENGTH) throw tooComplex();
  let tree: jsep.Expression;
  try {
    tree = jsep(straighten(source));
  } catch (error) {
    if (error instanceof RangeError) throw tooComplex();
    const cause =
      (error as { description?: string }).description ??
      (error as Error).message;
    const hint = /[^=!<>]=[^=]/.test(source)
      ? "To compare, write `==`."
      : "Write an expression such as `coins >= 5 and not key`. In prose, a plain brace is `\\{`.";
    throw new Mistake(
      "bad-expression",
      `Cannot read \`${source.trim()}\`: ${cause}.`,
      hint,
    );
  }
  if (depthExceeds(tree, MAX_EXPRESSION_DEPTH)) throw tooComplex();
  return tree;
}

export function tooComplex(): Mistake {
  const limits = `${MAX_EXPRESSION_LENGTH} characters or ${MAX_EXPRESSION_DEPTH} levels`;
  return new Mistake(
    "too-deep",
    `The expression has more than ${limits}.`,
    "Work it out in steps, with a variable.",
  );
}

export function unsupported(what: string): Mistake {
  return new Mistake(
    "bad-expression",
    `${what} is not part of the story's expressions.`,
    "They have + - * / %, comparisons, and, or, not, and `a ? b : c`.",
  );
}

/** `mio.trust` for a chain of names, and undefined for anything else. */
export function dottedName(tree: jsep.Expression): string | undefined {
  const node = tree as jsep.CoreExpression;
  if (node.type === "Identifier") return node.name;
  if (node.type !== "MemberExpression" || node.computed) return undefined;
  const owner = dottedName(node.object);
  return owner && `${owner}.${dottedName(node.property)}`;
}

/** The variable, the index or key in brackets, the operator before `=`, and the value. */
export const ASSIGNMENT =
  /^([\p{L}_$][\p{L}\p{M}\p{N}_$.]*)(?:\[((?:"(?:\\.|[^"\\])*"|'[^']*'|[^"'])*?)\])?\s*([-+*/%]?)=(?!=)(.*)$/su;
