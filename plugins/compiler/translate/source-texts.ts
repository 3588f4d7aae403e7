// The story's text as written, and the compilation of other text in its place.
import type { Template } from "../../../src/story/text.ts";
import { Mistake, type Diagnostic } from "../diagnostics/diagnostic.ts";
import { parseBlocks } from "../remark/parse.ts";
import { Compilation } from "../scene/compilation.ts";
import { compileScene } from "../scene/compile-scene.ts";
import type { SourceText } from "../project/context.ts";
import type { Reference } from "../scene/references.ts";
import { compileInline } from "../scene/text/inline.ts";
import { compileQuoted } from "../scene/text/interpolation.ts";
import type { Project } from "../project/project.ts";

export type { SourceText };

/** In the order of the file. `file` is `Scene.file`. */
export function sourceTexts(project: Project, file: string): SourceText[] {
  const name = project.scenes.get(file)!.path.slice("content/".length);
  const texts: SourceText[] = [];
  compileScene(project.read(name).text, name, project.context, { texts });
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
  const compilation = new Compilation(project.context, file, path);
  const { diagnostics, references, report, isMdx, scope } = compilation;
  scope.language = language;
  if (scene.vars) compilation.declare(scene.vars);
  for (const entry of Object.entries(components))
    compilation.components.set(...entry);

  function compile(source: string, kind: SourceText["kind"]): Template {
    if (kind === "quoted") return compileQuoted(source, scope);
    if (!/[*_`[{<&\\\n]/.test(source)) return source.trim();
    const lines = source.trim().split(/\\?\n/);
    const guarded = lines.map((line) => `${GUARD} ${line.trim()}`).join("\\\n");
    const [block] = [...parseBlocks(guarded, isMdx, report)];
    if (block?.node.type !== "paragraph") return "";
    compilation.piece = block.piece;
    const json = JSON.stringify(
      compileInline(compilation, block.node.children, kind),
    );
    return JSON.parse(json.replace(GUARDS, ""));
  }

  return (source, kind) => {
    let template: Template = "";
    try {
      template = compile(source, kind);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      report(error, compilation.spot);
    }
    return {
      template,
      diagnostics: diagnostics.splice(0),
      references: references.splice(0),
    };
  };
}
