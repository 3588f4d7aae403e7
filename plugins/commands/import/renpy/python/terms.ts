// What a Python expression stands for: something that the import knows, or code that works it out in play.
import { memoise } from "../../../../../src/story/maps.ts";
import { Unconvertible } from "../../story/report.ts";
import type { Python } from "../read/python.ts";

export type Scalar = "boolean" | "integer" | "decimal" | "string";
export type Constant = boolean | number | string;

/** How tightly code binds, loosest first. */
export const [TERNARY, OR, AND, NOT, COMPARISON, SUM, PRODUCT, SIGN, ATOM] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8,
];

/** In `texts`, any run of characters. */
export const ANY = "\ufdd2";

/** Among `texts`, says that they are the names of objects. */
export const OBJECT = "\ufdd3";

export interface Value {
  kind: "value";
  type: Scalar;
  /** In the story's own language. */
  code: string;
  level: number;
  known?: Constant;
  /** What a text can be, as far as the converted code goes. */
  texts?: ReadonlySet<string>;
  /** It can be nothing but `texts`, whatever the writer adds later. */
  isClosed?: boolean;
  /** In Python it may be None or of another type, for which a value of this type stands in. */
  isLoose?: boolean;
  /** The code of its negation, where that is shorter than `not …`. */
  opposite?: Pick<Value, "code" | "level">;
  /** It is `left`, changed as by `+= right`. */
  update?: { left: string; sign: string; right: string };
  /** Of a variable that holds now a text and now a number: the variable that has the number. */
  asNumber?: () => Value;
  /** The variable that it is read from. */
  path?: Path;
}

/** A global's name, then the keys and attributes that lead into it. */
export type Path = Value[];

interface Container {
  /** The global that holds it. Changing it then changes the story's variables. */
  home?: Path;
  /** How many conditions were open when it was made. Under more, a change may or may not happen. */
  guards?: number;
}

export interface Items extends Container {
  kind: "items";
  items: Term[];
  isSet?: boolean;
  /** The local that it was made for. */
  local?: string;
}

/** A dict, an object or a class. */
export interface Fields extends Container {
  kind: "fields";
  fields: Map<string, Term>;
  /** Where a missing attribute is looked for: an object's class, or a class's base. */
  parent?: Fields;
  className?: string;
}

/** A list, set, dict or object that lives in the story's variables. */
export interface Place {
  kind: "place";
  path: Path;
  isRecord?: boolean;
}

export interface Routine {
  kind: "routine";
  name: string;
  params: Python[];
  body: Python[];
  closure?: Map<string, Term>;
  self?: Term;
}

/** A name that the game does not define, such as `Jump`, and its arguments if it is called. */
export interface Outside {
  kind: "outside";
  name: string;
  args?: Term[];
  named?: Map<string, Term>;
}

export type Term =
  | { kind: "none"; path?: Path }
  | Value
  | Items
  | Fields
  | Place
  | Routine
  | Outside;

export const NONE: Term = { kind: "none" };
export const EMPTY = { boolean: false, integer: 0, decimal: 0, string: "" };

export function refuse(what: string): never {
  throw new Unconvertible(what);
}

/** Ren'Py itself would stop there, with an error. */
export const mistaken = (what: string): never => refuse(`${MISTAKE}, ${what}`);
const MISTAKE = "a mistake in the game itself";
export const isMistake = (why: string): boolean => why.includes(MISTAKE);

export const computed = (
  type: Scalar,
  code: string,
  level = ATOM,
  more?: Partial<Value>,
): Value => ({ kind: "value", type, code, level, ...more });

const LONGEST_TEXT = 10_000;
const TEXT_TAG =
  /\{\/?(?:[bius]|color|size|font|alpha|cps|k|outlinecolor|nw|fast|[wp])(?:=[^{}]*)?\}/g;

/** A variable's text is never markup. */
export const withoutTags = (text: string): string => text.replace(TEXT_TAG, "");

const constantText = memoise((known: string): Value => {
  if (known.length > LONGEST_TEXT) refuse("a very long text");
  // A backtick would end the code span, and a brace would open a value.
  const plain = withoutTags(known)
    .replaceAll("`", "'")
    .replace(/\p{Cc}/gu, " ");
  const code = JSON.stringify(plain).replaceAll("{", "\\{");
  const texts = new Set([known]);
  return computed("string", code, ATOM, { known, texts, isClosed: true });
});

export function constant(known: Constant, isDecimal = false): Value {
  if (typeof known === "boolean")
    return computed("boolean", String(known), ATOM, { known });
  if (typeof known === "string") return constantText(known);
  if (!(Math.abs(known) < 1e15)) refuse("a number that the story cannot hold");
  const isWhole = Number.isInteger(known) && !isDecimal;
  const code = isWhole
    ? String(known)
    : known
        .toFixed(Math.min(9, 15 - Math.abs(known).toFixed(0).length))
        .replace(/(\.\d+?)0+$/, "$1");
  const level = known < 0 ? SIGN : ATOM;
  return computed(isWhole ? "integer" : "decimal", code, level, { known });
}

export const listOf = (items: Term[], guards?: number): Items => ({
  kind: "items",
  items,
  guards,
});

export const knownOf = (term: Term | undefined): Constant | undefined =>
  term?.kind === "value" ? term.known : undefined;

export function textOf(term: Term | undefined): string | undefined {
  const known = knownOf(term);
  return typeof known === "string" ? known : undefined;
}

export function numberOf(term: Term | undefined): number | undefined {
  const known = knownOf(term);
  return typeof known === "number" ? known : undefined;
}

export const itemsIn = (term: Term | undefined): Term[] =>
  term?.kind === "items" ? term.items : term ? [term] : [];

export const isScalar = ({ kind }: Term): boolean =>
  kind === "value" || kind === "none";

export const isCharacter = (term: Term): term is Outside & { args: Term[] } =>
  term.kind === "outside" && !!term.args && /Character$/.test(term.name);

export const isNumber = ({ type }: Value): boolean =>
  type === "integer" || type === "decimal";

/** Its code, where an operand that binds at least so tightly is expected. */
export const operand = (value: Value, level: number): string =>
  value.level < level ? `(${value.code})` : value.code;

/** Each can stand in for those before it. */
export const WIDTHS: Scalar[] = ["boolean", "integer", "decimal", "string"];

export const wider = (one: Scalar, other = one): Scalar =>
  WIDTHS.indexOf(one) > WIDTHS.indexOf(other) ? one : other;

export function describe(term: Term): string {
  if (term.kind === "outside" || term.kind === "routine") return term.name;
  if (term.kind === "place") return String(term.path[0]!.known);
  return {
    none: "None",
    value: "a plain value",
    items: "a list",
    fields: "a dict or an object",
  }[term.kind];
}

/** A dict or an object that lives in a global is held by its name, as in an inventory: `sword`, or `rooms/attic`. */
export function referenceTo(term: Term): Value | undefined {
  const path =
    term.kind === "fields"
      ? term.home
      : term.kind === "place" && term.isRecord && term.path;
  if (!path || path.some(({ known }) => known === undefined)) return undefined;
  const name = path.map(({ known }) => known).join("/");
  return { ...constant(name), texts: new Set([name, OBJECT]) };
}

export const isReference = (term: Term): term is Value & { type: "string" } =>
  term.kind === "value" && !!term.texts?.has(OBJECT);

export const valueOf = (term: Term): Value =>
  term.kind === "value"
    ? term
    : (referenceTo(term) ??
      refuse(`${describe(term)}, used as a number or a text`));

/** As Python's `str` gives it. */
export function spelled({ type, known }: Value): string {
  if (type === "boolean") return known ? "True" : "False";
  const isWhole = type === "decimal" && Number.isInteger(known);
  return isWhole ? `${known}.0` : String(known);
}

/** Whether a text is one of those that `texts` stands for. */
export function matcher(texts: Iterable<string>): (text: string) => boolean {
  const patterns = [...texts].map((it) => it.split(ANY));
  return (text) =>
    patterns.some(([first, ...others]) => {
      const last = others.pop();
      if (last === undefined) return text === first;
      let at = text.startsWith(first!) ? first!.length : Infinity;
      for (const part of others)
        at = text.includes(part, at)
          ? text.indexOf(part, at) + part.length
          : Infinity;
      return text.endsWith(last) && at <= text.length - last.length;
    });
}
