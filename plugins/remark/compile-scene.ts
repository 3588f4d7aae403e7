// One file of Markdown to one scene. Nothing here reads the disk.
import { createHash } from "node:crypto";
import type { Scene } from "../../src/story/program.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { findHazards } from "../markdown/hazards.ts";
import { parseBlocks } from "../markdown/parse.ts";
import { countLineEnds } from "../markdown/spot.ts";
import { prepare } from "../markdown/prepare.ts";
import type { CompiledScene } from "../project/project.ts";
import { Body } from "./body.ts";
import { Compilation } from "./compilation.ts";
import type { Context, Reference, SourceText } from "./context.ts";
import { readFrontMatter } from "./front-matter.ts";
import { sceneName } from "./links.ts";

/** Plain JSON, so that it can be cached and come from a worker. */
export interface SceneResult {
  compiled: CompiledScene;
  references: Reference[];
  diagnostics: Diagnostic[];
}

/** `name` is the path under content/, as spelt on disk. With `texts`, the text as written is added to it. */
export function compileScene(
  source: string,
  name: string,
  context: Context,
  texts?: SourceText[],
): SceneResult {
  const file = sceneName(name);
  const compilation = new Compilation(context, file, `content/${name}`);
  const { isMdx, report, path } = compilation;
  compilation.texts = texts;

  const { frontMatter, body: text } = prepare(source, isMdx, report);
  const vars = frontMatter ? readFrontMatter(compilation, frontMatter) : {};
  const hasVars = Object.keys(vars).length > 0;
  if (hasVars) compilation.declare(vars);
  findHazards(text, source, report);

  const body = new Body(compilation);
  body.read(parseBlocks(text, isMdx, report));
  body.finish("the end of the file");
  const line = countLineEnds(text.trimEnd()) + 1;
  compilation.emit({ op: "end" }, { line, column: 1 });

  const { ops, lines, columns, references, diagnostics } = compilation;
  const labels = Object.fromEntries(compilation.labels);
  const scene: Scene = { file, ops, labels, ...(hasVars && { vars }) };
  const components = Object.fromEntries(compilation.components);
  const compiled: CompiledScene = {
    scene,
    path,
    hash: digest(JSON.stringify([scene, components])),
    lines,
    columns,
    ...(compilation.components.size > 0 && { components }),
  };
  return { compiled, references, diagnostics };
}

export function digest(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex").slice(0, 20);
}
