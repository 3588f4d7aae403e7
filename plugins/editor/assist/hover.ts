import path from "node:path";
import type { Hover } from "vscode-languageserver";
import { own } from "../../../src/story/values.ts";
import type { Place } from "../../compiler/diagnostics/diagnostic.ts";
import {
  isPicture,
  splitExtension,
} from "../../compiler/project/asset-index.ts";
import { gameSchema } from "../../compiler/project/game-schema.ts";
import type { Project } from "../../compiler/project/project.ts";
import { formsAt } from "../../compiler/project/schema-issues.ts";
import { KIND_OF_KEYS } from "../../compiler/project/symbols.ts";
import { nounOf } from "../../compiler/scene/expressions/types.ts";
import { gameFileOf } from "../names/everywhere.ts";
import { holds, type Name } from "../names/occurrence.ts";
import { scalarsOf } from "../text/yaml.ts";
import { referenceOf } from "./manual.ts";
import { occurrenceAt, verbsIn, type Point, type View } from "./view.ts";

const THUMBNAIL = 200;

/** What the last check of the saved story found. Undefined while there is none. */
export interface Checker {
  rangeOf(variable: string): Promise<[number, number] | undefined>;
  routeTo(line: number): Promise<string | undefined>;
}

/** A writer's text stays text. */
const plain = (text: string): string => text.replace(/[\\`*_[\]<>&]/g, "\\$&");

async function aboutAsset(
  { dir, files }: Project,
  name: string,
  showsPictures: boolean,
): Promise<string | undefined> {
  const file = files.find((it) => splitExtension(it)[0] === name);
  if (!file || !isPicture(file)) return file && plain(`content/${file}`);
  const { default: sharp } = await import("sharp");
  const picture = sharp(path.join(dir, "content", file));
  try {
    const { width, height } = await picture.metadata();
    const caption = plain(`content/${file}, ${width} × ${height}`);
    if (!showsPictures) return caption;
    const small = picture.resize(THUMBNAIL, THUMBNAIL, { fit: "inside" });
    const bytes = await small.webp().toBuffer();
    return `![](data:image/webp;base64,${bytes.toString("base64")})\n\n${caption}`;
  } catch {
    return plain(`content/${file} cannot be read as a picture.`);
  }
}

/** Undefined when it has no bounds. */
function span(low = -Infinity, high = Infinity): string | undefined {
  if (high === Infinity)
    return low === -Infinity ? undefined : `${low} or more`;
  return low === -Infinity ? `${high} or less` : `from ${low} to ${high}`;
}

async function aboutVariable(
  { game, scenes }: Project,
  name: string,
  checker: Checker,
): Promise<string | undefined> {
  const file = name.slice(0, name.lastIndexOf(":"));
  const variable =
    own(game.vars, name) ?? own(scenes.get(file)?.scene.vars, name);
  if (!variable) return undefined;
  const { type, values, min, max } = variable;
  const found = await checker.rangeOf(name);
  return [
    `\`${name}\`: ${nounOf(type)} (${type}), at first ${plain(JSON.stringify(variable.default))}.`,
    values && `Its values: ${plain(values.filter(Boolean).join(", "))}.`,
    span(min, max) && `It is declared to be ${span(min, max)}.`,
    found &&
      (span(...found)
        ? `The checker finds that it is always ${span(...found)}.`
        : "The checker finds no bounds to it."),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function aboutEntry(
  { gameFile }: Project,
  { kind, name }: Name,
): string | undefined {
  const table = Object.keys(KIND_OF_KEYS).find(
    (it) => KIND_OF_KEYS[it] === kind,
  );
  const entry = table && own(gameFile[table as "items"], name);
  if (!entry) return undefined;
  const text = entry.text ? `\n\n${plain(entry.text)}` : "";
  return `**${plain(entry.name ?? name)}**, the ${kind} \`${name}\`${text}`;
}

export async function hover(
  view: View,
  point: Point,
  checker: Checker,
  showsPictures: boolean,
): Promise<Hover | null> {
  const { project, compiled, file, text } = view;
  const answer = (value: string | undefined, place?: Place): Hover | null =>
    value
      ? {
          contents: { kind: "markdown", value },
          range: place && view.lines.rangeOf(place),
        }
      : null;

  const name = occurrenceAt(view, point);
  if (name?.kind === "asset" || name?.kind === "variable") {
    const about =
      name.kind === "asset"
        ? aboutAsset(project, name.name, showsPictures)
        : aboutVariable(project, name.name, checker);
    return answer(await about, name.place);
  }
  const entry = name && aboutEntry(project, name);
  if (file === gameFileOf(project) && !entry) {
    const key = scalarsOf(text, file).find((it) => holds(it.placeOf(), point));
    const described = formsAt(gameSchema, key?.path.slice(0, -1) ?? [])
      .map(({ properties }) => own(properties, key?.path.at(-1) ?? ""))
      .find((form) => typeof form === "object");
    return answer(described?.description, key?.placeOf());
  }
  if (!compiled) return answer(entry, name?.place);

  const verb = verbsIn(view).find(([, place]) => holds(place, point));
  if (verb) return answer(referenceOf(project.context, verb[0]), verb[1]);
  const route =
    compiled.lines.includes(point.line) && (await checker.routeTo(point.line));
  const parts = [entry, route && plain(route)].filter(Boolean);
  return answer(parts.join("\n\n"), name?.place);
}
