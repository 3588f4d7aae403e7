import { CompletionItemKind } from "vscode-languageserver";
import type { z } from "zod";
import { gameSchema } from "../../compiler/project/game-schema.ts";
import { formsAt } from "../../compiler/project/schema-issues.ts";
import { definitionsOf } from "../../compiler/project/symbols.ts";
import { meaningInGameFile } from "../names/game-file.ts";
import { scalarsOf, type YamlPath } from "../text/yaml.ts";
import {
  assetsUnder,
  inExpression,
  looksOf,
  offered,
  places,
  type Offer,
  type Offers,
} from "./offers.ts";
import type { View } from "./view.ts";

/** Stands at the cursor, so that YAML's own parser can say where that is. */
const MARK = "\ue000";

function namesAt(view: View, at: YamlPath, typed: string): Offer[] {
  const { project } = view;
  const meaning = meaningInGameFile(project, at);
  switch (meaning?.is) {
    case undefined:
    case "text":
      return [];
    case "code":
      return inExpression(view, typed).offers;
    case "place":
      return places(project, ".", typed).offers;
    case "picture":
      return assetsUnder(project, "props/");
    case "look":
      return looksOf(project, meaning.who);
    case "asset":
      return assetsUnder(project, meaning.prefix ?? "");
    default: {
      const { is, defines } = meaning!;
      const names = defines ? [] : [...definitionsOf(project, is).keys()];
      return offered(names.filter((name) => !name.includes(":")));
    }
  }
}

/** `before` and `after` are all of the YAML on each side of the cursor. */
export function inYaml(
  view: View,
  schema: z.ZodType,
  before: string,
  after: string,
): Offers {
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const [typed] = /[^\s,[\]{}"']*$/.exec(line.slice(-100))!;
  const mayBeKey = /(^|[{[,])[\s-]*$/.test(
    line.slice(0, -typed.length || undefined),
  );
  const colon = mayBeKey && !/^[^\s,]*:/.test(after) ? ": " : "";
  const scalar = scalarsOf(before + MARK + colon + after, view.file).find(
    ({ source }) => source.includes(MARK),
  );
  if (!scalar) return { typed, offers: [] };

  const { path, isKey } = scalar;
  const above = isKey ? path.slice(0, -1) : path;
  const forms = formsAt(schema, above);
  const keys = forms
    .flatMap(({ properties = {} }) => (isKey ? Object.entries(properties) : []))
    .map(([label, form]) => ({
      label,
      kind: CompletionItemKind.Property,
      about: typeof form === "object" ? form.description : undefined,
      insert: colon ? `${label}: ` : label,
    }));
  // The item of a list may be a plain value, though it stands where a key could.
  const isValue = !isKey || /^\d+$/.test(above.at(-1) ?? "");
  const values = forms.flatMap(
    (form) => form.enum ?? (form.type === "boolean" ? [true, false] : []),
  );
  const names = (at: YamlPath): Offer[] =>
    schema === gameSchema ? namesAt(view, at, typed) : [];
  const offers = [
    ...keys,
    ...(isKey ? names(scalar) : []),
    ...(isValue ? offered(values.map(String)) : []),
    ...(isValue ? names({ path: above, isKey: false }) : []),
  ];
  return { typed, offers };
}
