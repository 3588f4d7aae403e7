// A line that is half typed has no tree yet, so the marks before the cursor say what is being written.
import { CompletionItemKind, type CompletionList } from "vscode-languageserver";
import { GAME_FILE } from "../../compiler/load/read-game.ts";
import {
  frontMatterSchema,
  gameSchema,
} from "../../compiler/project/game-schema.ts";
import {
  characterKey,
  fold,
  speakerTable,
} from "../../compiler/scene/commands/names.ts";
import { relativeLink } from "../../compiler/scene/links.ts";
import { tableSchema } from "../../compiler/tables/schema.ts";
import { TABLE_FILE } from "../names/table-file.ts";
import { inCommand } from "./complete-command.ts";
import { inYaml } from "./complete-yaml.ts";
import {
  inExpression,
  looksOf,
  offered,
  places,
  type Offers,
} from "./offers.ts";
import type { Point, View } from "./view.ts";

/** Past this many, the editor asks again at each letter. */
const MOST_OFFERS = 300;
/** How much of a long line is looked at. */
const REACH = 2000;
const NOTHING: Offers = { typed: "", offers: [] };

function speakers({ project: { context } }: View, typed: string): Offers {
  const table = speakerTable(context);
  const labels = Object.entries(context.names).map(([key, name]) =>
    !/[{(:]/.test(name) && `${table.get(fold(name))}` === key
      ? name
      : key.replace(/^./u, (first) => first.toUpperCase()),
  );
  const offers = labels
    .filter((label) => label.toLowerCase().startsWith(typed.toLowerCase()))
    .map((label) => ({
      label,
      kind: CompletionItemKind.Class,
      insert: `${label}: `,
    }));
  return { typed, offers };
}

function inLine(
  view: View,
  written: string,
  after: string,
  isAsked: boolean,
): Offers {
  const { project } = view;
  const { file } = view.compiled!.scene;
  const before = written.replace(/\\./g, "__");
  const [, braces] = /\{([^{}`]*)$/.exec(before) ?? [];
  if (braces !== undefined)
    return inExpression(view, braces, after.split("}")[0]);
  const parts = before.split("`");
  const rest = parts.at(-1)!;
  if (parts.length % 2 === 0)
    return inCommand(view, rest, after.split("`")[0]!);

  const [, image, url] = /(!?)\[[^[\]]*\]\(([^()\s]*)$/.exec(rest) ?? [];
  if (image) {
    const pictures = project.files.filter((it) => /^backgrounds\//.test(it));
    const links = pictures.map((it) => encodeURI(relativeLink(file, it)));
    return { typed: url!, offers: offered(links, CompletionItemKind.File) };
  }
  if (url !== undefined) {
    const terms = project.context.keys.glossary!.map((key) => `term:${key}`);
    const { offers } = places(project, file, url);
    return { typed: url, offers: [...offers, ...offered(terms)] };
  }

  if (parts.slice(0, -1).some((it, at) => at % 2 === 0 && /[^\s>*+-]/.test(it)))
    return NOTHING;
  const opening = rest.replace(/^[\s>*+-]*(?:[^:：]*[&＆]\s*)?/, "");
  const [, name, aside] = /^([^:：(（]+)[(（]([^)）"]*)$/.exec(opening) ?? [];
  const who = name && characterKey(project.context, name.trim());
  if (!who) return isAsked ? speakers(view, opening) : NOTHING;
  return {
    typed: aside!.split(/[\s,]/).at(-1)!,
    offers: looksOf(project, who),
  };
}

function offersAt(
  view: View,
  { line, column }: Point,
  isAsked: boolean,
): Offers {
  const { file, text, compiled } = view;
  const start = text
    .split("\n", line - 1)
    .reduce((sum, it) => sum + it.length + 1, 0);
  const at = start + column - 1;
  const [before, after] = [text.slice(0, at), text.slice(at)];
  if (GAME_FILE.test(file.slice("content/".length)))
    return inYaml(view, gameSchema, before, after);
  if (TABLE_FILE.test(file)) return inYaml(view, tableSchema, before, after);
  if (!compiled) return NOTHING;
  if (before.startsWith("---\n") && !before.includes("\n---"))
    return inYaml(view, frontMatterSchema, before, after.split("\n---")[0]!);
  const written = before.slice(Math.max(start, at - REACH));
  return inLine(view, written, after.split("\n", 1)[0]!, isAsked);
}

/** Unless `isAsked`, the editor only saw a mark such as a space, which in prose should bring nothing up. */
export function complete(
  view: View,
  point: Point,
  isAsked: boolean,
): CompletionList {
  const { typed, offers } = offersAt(view, point, isAsked);
  const isIncomplete = offers.length > MOST_OFFERS;
  const fitting = isIncomplete
    ? offers.filter((it) =>
        it.label.toLowerCase().includes(typed.toLowerCase()),
      )
    : offers;
  const column = point.column - typed.length;
  const range = view.lines.rangeOf({ ...point, column, end: point });
  const items = fitting
    .slice(0, MOST_OFFERS)
    .map(({ about, insert, ...offer }, at) => ({
      ...offer,
      sortText: `${at}`.padStart(3, "0"),
      textEdit: { range, newText: insert ?? offer.label },
      ...(about && {
        documentation: { kind: "markdown" as const, value: about },
      }),
    }));
  return { isIncomplete, items };
}
