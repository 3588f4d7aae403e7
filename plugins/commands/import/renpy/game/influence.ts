// Whether Python that is not converted could change where the story goes. It goes by names, so it errs toward yes.
import { STRING, type Statement } from "../read/lexer.ts";
import type { Outline } from "../read/outline.ts";
import { parseSay } from "../read/say.ts";

const LITERAL = new RegExp(STRING, "gs");
const LEAVES =
  /^(jump|call|call_screen|call_in_new_context|setattr|exec|interact|returns|jumps)$/;

/** An action such as `SetVariable` names its variable in quotes. */
const namesIn = (code: string): string[] =>
  code
    .replace(/(?<=Variable\( *)["']([^"']*)["']/g, "$1")
    .replace(LITERAL, " ")
    .match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? [];
const codeOf = ({ code, block }: Statement): string =>
  [code, ...block.map(codeOf)].join("\n");
/** The names in a function, but for its parameters and what it assigns to. */
function globalsIn(code: string): string[] {
  const own = new Set([
    ...namesIn(/\(.*/.exec(code)?.[0] ?? ""),
    ...(code.match(/^[\w, ]+=(?!=)|^for .*? in /gm) ?? []).flatMap(namesIn),
  ]);
  for (const line of code.match(/^global .*|\bstore\.\w+/gm) ?? [])
    for (const name of namesIn(line)) own.delete(name);
  return namesIn(code).filter((name) => !own.has(name));
}
const linesIn = ({ code, block }: Statement): number =>
  block.reduce((sum, inner) => sum + linesIn(inner), parseSay(code) ? 1 : 0);

export class Influence {
  /** The names in each function or method. */
  private bodies = new Map<string, string[]>();
  /** The blocks whose conditions read each global. */
  private readers = new Map<string, Set<Statement>>();

  constructor({ startUp, story, assigned }: Outline) {
    const define = (statement: Statement): void => {
      const name = /^def +(\w+)/.exec(statement.code)?.[1];
      if (name)
        this.bodies.set(name, [
          ...(this.bodies.get(name) ?? []),
          ...globalsIn(codeOf(statement)),
        ]);
      else statement.block.forEach(define);
    };
    for (const { statement } of startUp) define(statement);
    const targetOf = (code: string): string | undefined =>
      /^(?:\$ *)?(?:store\.)?([\p{L}\p{N}_]+)[^=(]*=(?!=)/u.exec(code)?.[1];
    const globals = new Set([
      "persistent",
      ...startUp.map(({ source }) => targetOf(source)),
      ...story.map(([{ code }]) => targetOf(code)),
    ]);
    const read = (code: string, blocks: Iterable<Statement>): void => {
      for (const name of this.reach(code))
        if (globals.has(name) && (assigned.has(name) || name === "persistent"))
          this.readers.set(
            name,
            new Set([...(this.readers.get(name) ?? []), ...blocks]),
          );
    };
    for (const [statement] of story)
      if (
        /^(if|elif|while|(jump|call) expression)\b|^["'].*["'] *if\b/s.test(
          statement.code,
        ) ||
        (/^\$ (el)?if\b/.test(statement.code) &&
          namesIn(codeOf(statement)).some((name) => LEAVES.test(name)))
      )
        read(statement.code, [statement]);
    for (const [{ code }] of story) {
      const blocks = code[0] === "$" && this.readers.get(targetOf(code) ?? "");
      if (blocks) read(code.slice(code.indexOf("=")), blocks);
    }
  }

  /** How many lines are under the conditions that it could change. Undefined if it could steer nothing. */
  of(code: string): number | undefined {
    const names = [...this.reach(code)];
    const blocks = new Set(
      names.flatMap((name) => [...(this.readers.get(name) ?? [])]),
    );
    if (blocks.size === 0 && !names.some((name) => LEAVES.test(name)))
      return undefined;
    for (const block of blocks)
      if (!this.sizes.has(block)) this.sizes.set(block, linesIn(block));
    return [...blocks].reduce((sum, block) => sum + this.sizes.get(block)!, 0);
  }

  private sizes = new Map<Statement, number>();

  private reach(code: string): Set<string> {
    const names = new Set(namesIn(code));
    for (const name of names)
      for (const inner of this.bodies.get(name) ?? []) names.add(inner);
    return names;
  }
}
