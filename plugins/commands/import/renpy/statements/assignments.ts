// One line of Python, after `$`.
import { arithmetic, bare, convertAs, EMPTY } from "./expressions.ts";
import type { Game } from "../game/game.ts";
import {
  asAssignment,
  asCall,
  asNumber,
  asString,
  parsePython,
  type Python,
} from "../read/python.ts";
import { Unconvertible } from "../report.ts";
import { convertPlain, type TextScope } from "./text.ts";
import { duration } from "./transitions.ts";
import { asInput } from "../game/variables.ts";

export interface Commands {
  commands: string[];
  /** The text in quotes among them, as Ren'Py had it. */
  quoted?: string;
}

export function convertPython(
  game: Game,
  code: string,
  scope: TextScope,
): Commands {
  const node = parsePython(code);
  const assignment = asAssignment(node);
  if (assignment) {
    const { targets, operator, value } = assignment;
    const first = targets[0]!;
    const held = game.outline.held(first, value);
    const { commands, quoted } = assign(first, operator, held, scope);
    // The value is worked out once, so the others of a chain copy the first.
    for (const other of targets.slice(1))
      commands.push(...assign(other, "=", parsePython(first), scope).commands);
    return { commands, quoted };
  }

  const call = asCall(node);
  if (!call) throw new Unconvertible("Python");
  const { name, args, named } = call;
  const text = asString(args[0]);
  if (name === "renpy.pause")
    return { commands: [pause(args[0] ?? named.get("delay"))] };
  if (name === "renpy.notify" && text)
    return { commands: [`toast "${convertPlain(text, scope)}"`], quoted: text };
  if (name === "renpy.movie_cutscene" && text)
    return {
      commands: [
        `video ${game.media.use(game.media.findSound(text, false), "videos")}`,
      ],
    };
  if (/^renpy\.(full_restart|quit)$/.test(name))
    return { commands: ["ending end"] };

  const [, owner, method] =
    /^(.+)\.(append|add|remove|discard)$/.exec(name) ?? [];
  const set = owner ? scope.variable(owner) : undefined;
  if (set?.type !== "set" || !args[0]) throw new Unconvertible("Python");
  if (method === "append")
    scope.note("The list is a set, which holds each text once");
  const member = bare(convertAs("string", args[0], scope));
  return {
    commands: [
      method![0] === "a"
        ? `add ${member} to ${set.code}`
        : `remove ${member} from ${set.code}`,
    ],
  };
}

export function pause(seconds: Python | undefined): string {
  if (!seconds || seconds.type === "None") return "pause";
  const amount = asNumber(seconds);
  if (amount === undefined)
    throw new Unconvertible("A pause whose length is computed");
  return `pause${duration(amount) || " 1ms"}`;
}

export function assign(
  target: string,
  operator: string,
  value: Python,
  scope: TextScope,
): Commands {
  const { code: name, type } = scope.variable(target) ?? {};
  if (!type || type === "none")
    throw new Unconvertible(
      "A variable that is not a whole number, a flag, a text or a list of texts",
    );

  const input = operator === "=" && asInput(value);
  if (input) {
    const { args, named } = input.call;
    const quoted = asString(args[0] ?? named.get("prompt")) ?? "";
    // An empty answer keeps the variable's value, so the default goes there first.
    const preset = input.fallback ?? args[1] ?? named.get("default");
    if (named.has("allow") || named.has("exclude") || named.has("length"))
      scope.note("What is typed is not restricted");
    if (/\.(lower|upper|title|capitalize)\(\)/.test(value.text))
      scope.note("Letter case is left as it is");
    const start = preset ? bare(convertAs(type, preset, scope)) : EMPTY[type];
    return {
      commands: [
        `${name} = ${start}`,
        `input ${name} "${convertPlain(quoted, scope)}"`,
      ],
      quoted,
    };
  }

  if (type === "set" && operator === "+=" && value.type === "ArrayExpression") {
    scope.note("The list is a set, which holds each text once");
    return {
      commands: value.parts.map(
        (part) => `add ${bare(convertAs("string", part, scope))} to ${name}`,
      ),
    };
  }

  const sign = operator === "=" ? "" : arithmetic(operator.slice(0, -1), scope);
  const isNumeric = type === "integer" || (type === "string" && sign === "+");
  if (sign === undefined || (sign && !isNumeric))
    throw new Unconvertible("Python");
  const code = bare(convertAs(type, value, scope));
  return {
    commands: sign === "" && code === name ? [] : [`${name} ${sign}= ${code}`],
  };
}
