// Fills in text and runs commands. They share a file because each can hold the other.
import type { Command, CommandContext } from "./command.ts";
import { findCommand } from "./commands/index.ts";
import { evaluate, type Expression } from "./expression.ts";
import { Missing, StoryFault } from "./fault.ts";
import type { Arguments, Look } from "./program.ts";
import type { Run } from "./run.ts";
import { changeLook, changeScreen } from "./screen.ts";
import {
  plainText,
  tidySpaces,
  type RichText,
  type Span,
  type Template,
  type TemplateSpan,
} from "./text.ts";
import { mapValues, own, types, type Json, type Value } from "./values.ts";

export function fillText(run: Run, template: Template): RichText {
  return typeof template === "string"
    ? template
    : tidySpaces(fillSpans(run, template));
}

export function fillPlain(run: Run, template: Template): string {
  return plainText(fillText(run, template));
}

export function evaluateAll(
  run: Run,
  expressions: Record<string, Expression> = {},
): Record<string, Value> {
  return mapValues(expressions, (value) => evaluate(value, run));
}

function fillSpans(run: Run, spans: readonly TemplateSpan[]): Span[] {
  // A copy has the right size, where a list that grows reserves far more.
  const filled = spans.slice() as Span[];
  for (let at = 0, to = 0; at < spans.length; at++, to++) {
    const span = spans[at]!;
    if (typeof span === "string") continue;
    if (span.type !== "if") filled[to] = fillSpan(run, span);
    else {
      const side = fillSpans(
        run,
        evaluate(span.test, run) ? span.then : span.else,
      );
      filled.splice(to, 1, ...side);
      to += side.length - 1;
    }
  }
  return filled;
}

function fillSpan(
  run: Run,
  span: Exclude<TemplateSpan, string | { type: "if" }>,
): Span {
  switch (span.type) {
    case "value": {
      const value = evaluate(span.value, run);
      // The compiler has put any other type through its own `print`.
      return typeof value === "object"
        ? types.set.print!(value, run.story.game.language, "")
        : String(value);
    }
    case "command": {
      const cue = run.effects.length;
      runCommand(run, span.name, span.args, cue);
      return { type: "cue", cue };
    }
    case "component":
      return {
        ...span,
        file: run.file,
        props: evaluateAll(run, span.props),
        children: fillSpans(run, span.children),
      };
    case "emphasis":
    case "strong":
    case "link":
      return span.children.length === 1 && typeof span.children[0] === "string"
        ? (span as Span)
        : { ...span, children: fillSpans(run, span.children) };
    default:
      return span;
  }
}

/** Applies the command, queues its effect, and returns its arguments. */
export function runCommand(
  run: Run,
  name: string,
  compiled: Arguments,
  cue?: number,
): Record<string, Json> {
  const args = mapValues(compiled, (argument): Json => {
    if ("constant" in argument) return argument.constant;
    return "text" in argument
      ? fillPlain(run, argument.text)
      : evaluate(argument.value, run);
  });

  const command = findCommand(name, run.story.commands);
  try {
    if (!command) throw new Error("it is not defined");
    command.apply?.(args as never, contextFor(run, command));
  } catch (error) {
    if (error instanceof StoryFault || error instanceof Missing) throw error;
    throw new StoryFault(
      "command-failed",
      `The command ${name} failed: ${(error as Error).message ?? error}`,
    );
  }
  run.emit({
    command: name,
    args,
    screen: run.screen,
    ...(cue !== undefined && { cue }),
  });
  return args;
}

export function dress(run: Run, who: string, look?: Look): void {
  const { looks } = run.screen;
  const before = own(looks, who) ?? own(run.story.game.characters, who)?.look;
  run.screen = {
    ...run.screen,
    looks: { ...looks, [who]: changeLook(before, look) },
  };
}

function contextFor(run: Run, command: Command): CommandContext {
  return {
    screen: run.screen,
    show: (changes) => void (run.screen = changeScreen(run.screen, changes)),
    dress: (who, look) => dress(run, who, look),
    voice: (name) => void (run.voice = name),
    get: (name) => run.get(name),
    set(name, value) {
      if (!command.writes?.includes(name))
        throw new Error(`${name} is not listed in its \`writes\``);
      run.set(name, value);
    },
    scope(entry, here) {
      const { [entry]: original = run.screen[entry] ?? null, ...others } =
        run.duties.scoped ?? {};
      if (here || run.duties.scoped)
        run.duties = {
          ...run.duties,
          scoped: here ? { ...others, [entry]: original } : others,
        };
    },
  };
}
