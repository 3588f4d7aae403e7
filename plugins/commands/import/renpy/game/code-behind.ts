// What a piece of Python may run, read and change, going by names alone. It serves where the Python is not converted.
import { append } from "../../../../../src/story/maps.ts";
import { STRING, type Statement } from "../read/lexer.ts";
import type { Outline } from "../read/outline.ts";

/** Names are those of globals, and those of attributes with their dot. */
export interface Effects {
  lines: string[];
  reads: Set<string>;
  /** A name for each place that changes it. Emptying it does not count. */
  changes: string[];
  /** Whether it changes variables whose names are worked out. */
  changesByName: boolean;
}

const LITERAL = new RegExp(STRING, "gs");
const WORD = "[\\p{L}_][\\p{L}\\p{N}_]*";
const NAME = new RegExp(`\\.?${WORD}`, "gu");
const PATH = "[\\p{L}\\p{N}_.@]+";
const ASSIGNS = new RegExp(
  `(?:^\\$?|[:;]) *(${PATH}(?: *, *${PATH})*) *([-+*/%|&]*)=(?!=) *(.*)`,
  "u",
);
const ALTERS = new RegExp(
  `(${PATH})\\.(?:append|add|remove|pop|extend|insert|update|discard)\\(|(?:SetDict|ToggleDict|AddToSet|RemoveFromSet|ToggleSetMembership)\\( *(${PATH})`,
  "gu",
);
const ACTS =
  /(?<!Screen|Local)(?:Variable(?:Input)?(?:Value)?\(|(Field(?:Value)?|setattr)\( *([\w.]+) *,) *["']([^"']+)["']/g;
const BY_NAME =
  /\bsetattr\( *(renpy\.)?store *, *[^"' ]|\bglobals\(\)\[[^"'].*\] *[-+]?=(?!=)|\bSetVariable\( *[^"' ]/;
const EMPTY = /^(0|0\.0|False|None|""|@|\{ *\}|set\(\))$/;

/** `hero.bag` is known by `.bag`, since a method calls it `self.bag`. */
export const lastNameOf = (path: string): string =>
  path
    .replace(/^(renpy\.)?store\./, "")
    .replaceAll("@", "")
    .replace(/^.*\./, ".");

const linesOf = ({ code, block }: Statement): string[] => [
  code,
  ...block.flatMap(linesOf),
];

const withoutTexts = (line: string): string =>
  line.replace(LITERAL, (text) => (text.length > 2 ? '"…"' : '""'));

/** Each subscript becomes `@`. */
function withoutKeys(line: string): string {
  const shorter = line.replace(/\[[^[\]]*\]/g, "@");
  return shorter === line ? line : withoutKeys(shorter);
}

/** With `isLocal`, they are the lines of a function or a screen, which has its own variables. */
function effectsOf(lines: string[], isLocal: boolean): Effects {
  const bare = lines.map(withoutTexts);
  const changed: string[] = [];
  const heading = isLocal && /^(def|screen)\b/.test(bare[0]!) ? bare[0]! : "";
  const own = new Set(heading.match(/(?<=[(,] *)\w+/g));
  for (const line of bare.map(withoutKeys)) {
    const [, targets, sign, value = ""] = ASSIGNS.exec(line) ?? [];
    for (const target of targets?.split(/ *, */) ?? []) {
      if (isLocal && !/[.@]/.test(target)) own.add(target);
      if (sign || !EMPTY.test(value)) changed.push(target);
    }
    for (const [, list, given] of line.matchAll(ALTERS))
      changed.push(list ?? given!);
  }
  for (const line of bare.filter((it) => /^global\b/.test(it)))
    for (const name of line.match(NAME)!) own.delete(name);
  const isShared = (path: string): boolean =>
    !own.has(path.replaceAll("@", ""));
  const named = [...lines.join("\n").matchAll(ACTS)].map(([, , owner, name]) =>
    owner ? `${owner}.${name}` : name!,
  );
  const reads = bare
    .join("\n")
    .replace(/\bstore\./g, " ")
    .match(NAME);
  return {
    lines,
    reads: new Set(reads?.filter(isShared)),
    changes: [...changed.filter(isShared), ...named].map(lastNameOf),
    changesByName: lines.some((line) => BY_NAME.test(line)),
  };
}

export class CodeBehind {
  private outline: Outline;
  /** Functions, methods and classes, by the name that code has for them. */
  private routines = new Map<string, Statement[]>();
  private parts = new Map<Statement, Effects>();
  private wholes = new Map<string, Effects>();

  constructor(outline: Outline) {
    this.outline = outline;
    for (const { source, statement } of outline.startUp) {
      const name = /^(\w+) *= *renpy\.(curry|partial)\(/.exec(source)?.[1];
      if (name) append(this.routines, name, statement);
    }
    for (const [name, statement] of outline.routines) {
      append(this.routines, name, statement);
      if (statement.code.startsWith("class"))
        for (const inner of statement.block) {
          const method = /^def +(\w+)/.exec(inner.code)?.[1];
          if (method) append(this.routines, `.${method}`, inner);
        }
    }
  }

  /** Of some code, with the functions, classes and screens that it names, and those that they name. */
  of(code: string): Effects {
    let whole = this.wholes.get(code);
    if (whole) return whole;
    const lines = code.split("\n").map((line) => line.trim());
    const parts = new Set([effectsOf(lines, false)]);
    for (const part of parts)
      for (const statement of this.namedIn(part))
        parts.add(this.partOf(statement));
    const all = [...parts];
    whole = {
      lines: all.flatMap((it) => it.lines),
      reads: new Set(all.flatMap((it) => [...it.reads])),
      changes: all.flatMap((it) => it.changes),
      changesByName: all.some((it) => it.changesByName),
    };
    this.wholes.set(code, whole);
    return whole;
  }

  private namedIn({ lines, reads }: Effects): Statement[] {
    const screens = lines
      .join("\n")
      .matchAll(/(?:\buse +|\bscreen +|(?:_screen|Show)\( *["'])(\w+)/g);
    return [
      ...[...reads].flatMap((name) => this.routines.get(name) ?? []),
      ...[...screens].flatMap(
        ([, name]) => this.outline.screens.get(name!)?.statement ?? [],
      ),
    ];
  }

  private partOf(statement: Statement): Effects {
    let part = this.parts.get(statement);
    if (part) return part;
    part = effectsOf(linesOf(statement), true);
    // Making one object changes no other of its class.
    if (statement.code.startsWith("class"))
      part.changes = part.changes.filter((name) => name[0] !== ".");
    this.parts.set(statement, part);
    return part;
  }
}
