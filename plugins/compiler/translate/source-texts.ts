// The story's text as written, and the compilation of other text in its place.
import { VFile } from "vfile";
import type { Template } from "../../../src/story/text.ts";
import type { Explanation } from "../diagnostics/diagnostic.ts";
import { diagnosticsOf } from "../diagnostics/messages.ts";
import { storyParser } from "../remark/remark-story.ts";
import { Compilation } from "../scene/compilation.ts";
import { compileSceneSync } from "../scene/compile-scene.ts";
import type { SourceText } from "../project/context.ts";
import type { Reference } from "../scene/references.ts";
import { compileInline } from "../scene/text/inline.ts";
import { compileQuoted } from "../scene/expressions/interpolation.ts";
import type { SceneSymbols } from "../project/symbols.ts";
import type { Project } from "../project/project.ts";

/** In the order of the file. `file` is `Scene.file`. */
export function sourceTexts(project: Project, file: string): SourceText[] {
  const { path, texts } = project.scenes.get(file)!;
  if (texts) return texts;
  const name = path.slice("content/".length);
  const { text } = project.read(name);
  return compileSceneSync(text, name, project.context, true).compiled.texts!;
}

export interface CompiledText {
  template: Template;
  error?: Explanation;
  /** The assets and sections that its cues name. They are not linked. */
  references: Reference[];
  /** Of all the texts that this compiler has been given. */
  symbols: SceneSymbols;
}

/** Keeps the start of each line from being read as a list, a heading or a quote. */
const GUARD = "\ufdd0";
const GUARDS = new RegExp(`${GUARD} ?`, "g");

export type TextCompiler = (
  source: string,
  kind: SourceText["kind"],
) => CompiledText;

/** Compiles texts in a language as if they stood in the scene `file`, with that scene's variables and components. */
export function textCompiler(
  project: Project,
  file: string,
  language: string,
): TextCompiler {
  const { scene, path, components = {} } = project.scenes.get(file)!;
  const vfile = new VFile({ path });
  const compilation = new Compilation(project.context, vfile);
  const { references, isMdx, scope } = compilation;
  const parser = storyParser({ mdx: isMdx });
  scope.language = language;
  if (scene.vars) compilation.declare(scene.vars);
  for (const entry of Object.entries(components))
    compilation.components.set(...entry);

  function compile(source: string, kind: SourceText["kind"]): Template {
    if (kind === "quoted") return compileQuoted(source, scope);
    if (!/[*_`[{<&\\\n]/.test(source)) return source.trim();
    const lines = source.trim().split(/\\?\n/);
    const guarded = lines.map((line) => `${GUARD} ${line.trim()}`).join("\\\n");
    vfile.value = guarded;
    const [block] = parser.parse(vfile).children;
    if (block?.type !== "paragraph") return "";
    const json = JSON.stringify(
      compileInline(compilation, block.children, kind),
    );
    return JSON.parse(json.replace(GUARDS, ""));
  }

  return (source, kind) => {
    vfile.messages = [];
    const template = compilation.at({}, () => compile(source, kind)) ?? "";
    return {
      template,
      error: diagnosticsOf(vfile).find((it) => it.severity === "error"),
      references: references.splice(0),
      symbols: compilation.symbols,
    };
  };
}

/** The names that a text of the scene uses, at their places in that text. */
export function symbolsOfText(
  project: Project,
  file: string,
  text: string,
): SceneSymbols {
  const compile = textCompiler(project, file, project.game.language);
  const { symbols } = compile(text, "message");
  const lines = text.split("\n");
  const skipped = lines.findIndex((line) => line.trim());
  for (const names of Object.values(symbols.used))
    for (const list of Object.values(names))
      for (let at = 0; at < list.length; at += 3) {
        const indent = lines[(list[at]! += skipped) - 1]!.search(/\S/);
        list[at + 1]! += indent - `${GUARD} `.length;
      }
  return symbols;
}
