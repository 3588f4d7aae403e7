// The story's text as written, and the compilation of other text in its place.
import type { Template } from "../../src/story/text.ts";
import { Mistake, type Diagnostic } from "../diagnostics/diagnostic.ts";
import { parseBlocks } from "../markdown/parse.ts";
import { Compilation } from "../remark/compilation.ts";
import { compileScene } from "../remark/compile-scene.ts";
import type { Reference, SourceText } from "../remark/context.ts";
import { compileInline } from "../remark/inline.ts";
import { compileQuoted } from "../remark/interpolation.ts";
import type { Project } from "./project.ts";

export type { SourceText };

/** In the order of the file. `file` is `Scene.file`. */
export function sourceTexts(project: Project, file: string): SourceText[] {
  const name = project.scenes.get(file)!.path.slice("content/".length);
  const texts: SourceText[] = [];
  compileScene(project.read(name).text, name, project.context, texts);
  return texts;
}

export interface CompiledText {
  template: Template;
  /** Their places are within the text. */
  diagnostics: Diagnostic[];
  /** The assets and sections that its cues name. They are not linked. */
  references: Reference[];
}

/** Keeps the start of each line from being read as a list, a heading or a quote. */
const GUARD = "\u2060";

/** Compiles a text as if it stood in the scene `file`, with that scene's variables and components. */
export function compileText(
  project: Project,
  file: string,
  source: string,
  kind: SourceText["kind"],
): CompiledText {
  const { scene, path, components = {} } = project.scenes.get(file)!;
  const compilation = new Compilation(project.context, file, path);
  const { diagnostics, references, report, isMdx } = compilation;
  if (scene.vars) compilation.declare(scene.vars);
  for (const entry of Object.entries(components))
    compilation.components.set(...entry);

  let template: Template = "";
  try {
    if (kind === "quoted") template = compileQuoted(source, compilation.scope);
    else if (!/[*_`[{<\\]/.test(source)) template = source.trim();
    else {
      const lines = source.trim().split(/\\?[ \t]*\n\s*/);
      const guarded = lines.map((line) => `${GUARD} ${line}`).join("\\\n");
      for (const { node, piece } of parseBlocks(guarded, isMdx, report)) {
        if (node.type !== "paragraph") continue;
        compilation.piece = piece;
        const json = JSON.stringify(
          compileInline(compilation, node.children, kind),
        );
        template = JSON.parse(json.replace(new RegExp(`${GUARD} ?`, "g"), ""));
      }
    }
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    report(error, compilation.spot);
  }
  return { template, diagnostics, references };
}
