// What completion can offer, wherever the cursor is.
import { CompletionItemKind } from "vscode-languageserver";
import { own } from "../../../src/story/values.ts";
import type { Project } from "../../compiler/project/project.ts";
import { functionNames } from "../../compiler/scene/expressions/calls.ts";
import { variablesOf } from "../../compiler/scene/expressions/scope.ts";
import { nounOf } from "../../compiler/scene/expressions/types.ts";
import { relativeLink } from "../../compiler/scene/links.ts";
import type { View } from "./view.ts";

export interface Offer {
  label: string;
  kind: CompletionItemKind;
  detail?: string;
  /** Markdown. */
  about?: string;
  /** By default the label. */
  insert?: string;
}

/** The best first. Each takes the place of what has been `typed` before the cursor. */
export interface Offers {
  typed: string;
  offers: Offer[];
}

export const offered = (
  labels: Iterable<string>,
  kind: CompletionItemKind = CompletionItemKind.Value,
): Offer[] => [...new Set(labels)].map((label) => ({ label, kind }));

export const assetsUnder = ({ assets }: Project, prefix: string): Offer[] =>
  offered(
    [...assets.keys()].flatMap((key) =>
      key.startsWith(prefix) ? key.slice(prefix.length) : [],
    ),
    CompletionItemKind.File,
  );

export function looksOf({ context }: Project, who: string): Offer[] {
  const art = own(context.art, who) ?? [];
  const { layers, looks = {} } = own(context.layered, who) ?? {};
  if (!layers)
    return offered(
      art.flatMap((it) => it.split("/")).filter((it) => it !== "side"),
    );
  return offered([
    ...Object.keys(looks),
    ...layers.flatMap(({ pictures }) => pictures),
    ...layers.flatMap(({ name, pictures, optional }) =>
      [...pictures, ...(optional ? ["none"] : [])].map((it) => `${name}:${it}`),
    ),
    ...layers.flatMap(({ pictures, optional }) =>
      optional ? pictures.map((it) => `-${it}`) : [],
    ),
  ]);
}

/** Every scene and section, as a link in `from` spells it. Once a file has been typed, only its sections. */
export function places(
  { scenes }: Project,
  from: string,
  typed: string,
): Offers {
  const [wanted] = /^.*(?=#)/.exec(typed) ?? [];
  const offers = [...scenes]
    .sort(([a], [b]) => Number(b === from) - Number(a === from))
    .flatMap(([file, { scene }]) => {
      const link = relativeLink(from, file).replaceAll(" ", "%20");
      const start = file === from && wanted !== link ? "" : link;
      if (wanted !== undefined && wanted.replace(/^\.\//, "") !== start)
        return [];
      const sections = Object.keys(scene.labels ?? {});
      return [
        ...(start && !wanted ? offered([start], CompletionItemKind.File) : []),
        ...offered(
          sections.map((name) => `${start}#${name}`),
          CompletionItemKind.Reference,
        ),
      ];
    });
  return { typed, offers };
}

/** `before` and `after` are the code on each side of the cursor. */
export function inExpression(
  { project, compiled }: View,
  before: string,
  after = "",
): Offers {
  const { context, game } = project;
  const variables = variablesOf({ ...game.vars, ...compiled?.scene.vars });
  const namesIn = (code: string): string[] =>
    code.replace(/\.has\(/g, " ").match(/[\p{L}\p{M}\p{N}_$.]+/gu) ?? [];
  const values = [...namesIn(before).reverse(), ...namesIn(after)]
    .map((name) => variables.get(name)?.variable.values)
    .find(Boolean)
    ?.filter(Boolean);

  const [, quoted] = /^(?:[^"]|"[^"]*")*"([^"]*)$/.exec(before) ?? [];
  if (quoted !== undefined) {
    if (/visits\(\s*"[^"]*$/.test(before))
      return places(project, compiled?.scene.file ?? ".", quoted);
    const items = /^\s*(add|remove) /.test(before) ? context.keys.items! : [];
    const kind = CompletionItemKind.EnumMember;
    return { typed: quoted, offers: offered(values ?? items, kind) };
  }

  const [typed] = /[\p{L}\p{M}\p{N}_$.]*$/u.exec(before.slice(-100))!;
  const functions = functionNames({
    section: String,
    game: { functions: context.functions, variables },
  });
  const offers = [
    ...offered(
      (values ?? []).map((value) => `"${value}"`),
      CompletionItemKind.EnumMember,
    ),
    ...[...variables].map(([label, { variable }]) => ({
      label,
      kind: CompletionItemKind.Variable,
      detail: nounOf(variable.type),
    })),
    ...offered(functions, CompletionItemKind.Function),
    ...offered(
      ["true", "false", "and", "or", "not"],
      CompletionItemKind.Keyword,
    ),
  ];
  return { typed, offers };
}
