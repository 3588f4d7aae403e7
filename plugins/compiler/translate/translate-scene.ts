// A scene with the same ops and ids, in other words.
import type { Op } from "../../../src/story/program.ts";
import type { Template, TemplateSpan } from "../../../src/story/text.ts";
import { own } from "../../../src/story/values.ts";
import { Mistake } from "../diagnostics/diagnostic.ts";
import {
  withOps,
  type CompiledScene,
  type Project,
} from "../project/project.ts";
import { textCompiler } from "./source-texts.ts";
import type { Reference } from "../scene/references.ts";
import { checkCommand } from "../scene/commands/command.ts";
import type { Catalog } from "./catalog.ts";
import { directionOf, sourceLanguage } from "./languages.ts";
import { useTranslations, type Outcome } from "./outcome.ts";
import { valueAt, type Part } from "./part.ts";
import { otherLogic, withSourceLogic } from "./same-logic.ts";
import type { SceneText } from "./scene-texts.ts";

export interface TranslatedScene extends Outcome {
  compiled: CompiledScene;
  /** The pictures and sounds that its translations' cues name. */
  assets: (Reference & { type: "asset" | "look" })[];
}

type Path = SceneText["path"];

export function translateScene(
  project: Project,
  file: string,
  part: Part<SceneText>,
  catalog: Catalog,
): TranslatedScene {
  const original = project.scenes.get(file)!;
  const ops = [...original.scene.ops];
  const compile = textCompiler(project, file, catalog.locale.code);
  const assets: TranslatedScene["assets"] = [];
  const left = new Set(part.texts);
  const put = ({ index, path }: SceneText, template: Template): void => {
    ops[index] = replaced(ops[index], path, template) as Op;
  };
  const sourceOf = ({ index, path }: SceneText): Template =>
    valueAt(original.scene.ops[index], path);

  const outcome = useTranslations(catalog, part, (text, entry) => {
    if (text.kind === "heading") return put(text, entry.translation.trim());
    refuseWideBraces(entry.translation, text.source);
    const { template, error, references } = compile(
      entry.translation,
      text.kind,
    );
    if (error) throw new Mistake(error.code, error.message, error.hint);
    for (const reference of references) {
      refuseUncounted(project, reference);
      if (reference.type === "check") checkCommand(project.context, reference);
    }
    put(text, withSourceLogic(template, sourceOf(text)));
    left.delete(text);
    const place = { file: entry.file, line: entry.line, column: 1 };
    for (const it of references)
      if (it.type === "asset" || it.type === "look")
        assets.push({ ...it, place });
  });

  const code = sourceLanguage(project);
  const marker: TemplateSpan = {
    type: "language",
    code,
    dir: directionOf(code),
  };
  for (const text of left)
    if (text.kind === "message" || text.kind === "option")
      put(text, [marker, sourceOf(text)].flat());
  return { ...outcome, assets, compiled: withOps(original, ops) };
}

/** A copy with another value at the end of the path. */
function replaced(
  holder: unknown,
  [key, ...rest]: Path,
  value: unknown,
): unknown {
  if (key === undefined) return value;
  const inner = replaced((holder as never)[key], rest, value);
  return Array.isArray(holder)
    ? holder.with(key as number, inner)
    : { ...(holder as object), [key]: inner };
}

/** Entries into a section are counted only where the source asks for them. */
function refuseUncounted({ scenes }: Project, reference: Reference): void {
  if (reference.type !== "visits") return;
  const { file, section = "" } = reference.target;
  const scene = scenes.get(file)?.scene;
  const op = scene?.ops[own(scene.labels, section) ?? -1];
  if (op?.op !== "section" || !op.counted)
    throw otherLogic(
      `The source never asks for the visits to ${file}#${section}, so they are not counted.`,
    );
}

/** A Japanese or Chinese keyboard types these in place of `{` and `}`. */
function refuseWideBraces(translation: string, source: string): void {
  if (!translation.includes("｛")) return;
  for (const [typed] of translation.matchAll(/｛[^｛{}｝]+[}｝]/g)) {
    const meant = `{${typed.slice(1, -1)}}`;
    if (source.includes(meant) || /[|｜]/.test(typed))
      throw new Mistake(
        "wide-braces",
        `\`${typed}\` has full-width braces, so the player would see it as it is.`,
        `Write \`${meant}\`.`,
      );
  }
}
