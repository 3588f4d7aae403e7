// Inside a code span. A stage command is completed from the same definition that it is compiled by.
import { CompletionItemKind } from "vscode-languageserver";
import type { Command, Parameter } from "../../../src/story/command.ts";
import { findCommand } from "../../../src/story/commands/index.ts";
import { own } from "../../../src/story/values.ts";
import type { Project } from "../../compiler/project/project.ts";
import { definitionsOf } from "../../compiler/project/symbols.ts";
import { isNamed, verbsOf } from "../../compiler/scene/commands/command.ts";
import { characterKey } from "../../compiler/scene/commands/names.ts";
import { POSITIONS, SIDES } from "../../compiler/scene/commands/places.ts";
import {
  DIRECTIONS,
  MOTIONS,
  TRANSITIONS,
} from "../../compiler/scene/commands/transitions.ts";
import { readCode, splitWords } from "../../compiler/scene/words.ts";
import { STYLES } from "../../compiler/scene/text/cues.ts";
import { referenceOf } from "./manual.ts";
import {
  assetsUnder,
  inExpression,
  looksOf,
  offered,
  type Offer,
  type Offers,
} from "./offers.ts";
import type { View } from "./view.ts";

/** The first word after those verbs of the language that take no expression there. */
const FIRST_WORDS: Record<string, (project: Project) => Iterable<string>> = {
  style: ({ context }) => [...STYLES, ...context.styles],
  play: ({ tables }) => tables.keys(),
  draw: (project) => definitionsOf(project, "pool").keys(),
  event: (project) => definitionsOf(project, "pool").keys(),
  page: () => ["phone", "letter"],
  ending: () => [],
};

function valuesOf(view: View, parameter: Parameter, who?: string): Offer[] {
  const { project } = view;
  const { context } = project;
  const { type, values = [], folder, keyOf } = parameter;
  const motions = [...MOTIONS, ...Object.keys(context.motions)];
  const places = offered(Object.keys({ ...POSITIONS, ...context.positions }));
  const figures = (): Offer[] => [
    ...offered(
      Object.keys({ ...context.names, ...context.art }),
      CompletionItemKind.Class,
    ),
    ...assetsUnder(project, "props/"),
  ];
  const byType: Partial<Record<Parameter["type"], () => Offer[]>> = {
    word: () => offered(keyOf ? context.keys[keyOf]! : []),
    integer: () => inExpression(view, "").offers,
    asset: () => assetsUnder(project, `${folder}/`),
    position: () => places,
    place: () => places,
    point: () => offered(Object.keys(SIDES)),
    motion: () => offered([...motions, "off"]),
    figure: figures,
    focus: () => [...figures(), ...places],
    look: () => (who ? looksOf(project, who) : []),
    transition: () => offered([...TRANSITIONS, ...context.transitions]),
  };
  return [...(byType[type]?.() ?? []), ...offered(values)];
}

/** `words` are the whole ones so far. */
function argumentsOf(view: View, command: Command, words: string[]): Offer[] {
  const { params = {} } = command;
  const who = characterKey(view.project.context, words[0] ?? "");
  const last = words.at(-1) ?? "";
  const named = own(params, last);
  if (named?.named) return valuesOf(view, named, who);
  const inTransition = [command.name, ...words].at(-2) === "with";
  if (inTransition && last === "mask")
    return assetsUnder(view.project, "masks/");

  const inOrder = Object.values(params).filter((it) => !isNamed(it));
  const hasKeyword = words.some((word) => isNamed(own(params, word)));
  const look = inOrder.find(({ type }) => type === "look");
  const next = hasKeyword ? undefined : (inOrder[words.length] ?? look);
  const keywords = Object.keys(params).filter(
    (name) => isNamed(params[name]) && !words.includes(name),
  );
  return [
    ...offered(inTransition && /^(wipe|slide)$/.test(last) ? DIRECTIONS : []),
    ...(next ? valuesOf(view, next, who) : []),
    ...offered(words[0] ? keywords : [], CompletionItemKind.Keyword),
  ];
}

export function inCommand(view: View, before: string, after: string): Offers {
  const { context } = view.project;
  const [typed] = /[^\s"]*$/.exec(before.slice(-100))!;
  if (/^\s*[\p{L}\p{M}\p{N}_$.-]*$/u.test(before)) {
    const verbs = verbsOf(context).map((label) => ({
      label,
      kind: CompletionItemKind.Keyword,
      about: referenceOf(context, label),
    }));
    const variables = inExpression(view, "").offers.filter(
      ({ kind }) => kind === CompletionItemKind.Variable,
    );
    return { typed, offers: [...verbs, ...variables] };
  }

  const { verb } = readCode(before);
  const rest = before
    .trimStart()
    .slice(verb.length, -typed.length || undefined);
  const command = findCommand(verb, context.commands);
  const first = !command && !rest.trim() && own(FIRST_WORDS, verb);
  if (first) return { typed, offers: offered(first(view.project)) };
  if (!command && verb !== "caption") return inExpression(view, before, after);
  if (!command || /["\\'{]/.test(rest.replace(/"[^"\\'{]*"|\{[^{}"']*\}/g, "")))
    return { typed, offers: [] };
  const words = splitWords(rest).map(({ text }) => text);
  return { typed, offers: argumentsOf(view, command, words) };
}
