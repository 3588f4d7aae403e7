// One file of Markdown to one scene. Nothing here reads the disk.
import type { Scene } from "../../../src/story/program.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { findLooseComments } from "../remark/hazards.ts";
import { countLineEnds } from "../remark/spot.ts";
import { prepare } from "../remark/prepare.ts";
import type { CompiledScene } from "../project/project.ts";
import { shortHash } from "../project/short-hash.ts";
import { compileBody } from "./body.ts";
import { Compilation } from "./compilation.ts";
import type { Context, SourceText } from "../project/context.ts";
import type { Reference } from "./references.ts";
import { readFrontMatter } from "./front-matter.ts";
import { sceneName } from "./flow/links.ts";
import { compileParts, PART_LENGTH, type PartStore } from "./parts.ts";

/** Plain JSON, so that it can be cached and come from a worker. */
export interface SceneResult {
  compiled: CompiledScene;
  references: Reference[];
  diagnostics: Diagnostic[];
}

/** In characters. From here on, a file is compiled in parts. The imports of MDX reach across them, so it is not. */
export const LONG_FILE = 8 * PART_LENGTH;

interface Extras {
  /** The text as written is added to it. */
  texts?: SourceText[];
  /** Where the parts of a long file are kept for the next time. */
  parts?: PartStore;
}

/** `name` is the path under content/, as spelt on disk. */
export function compileScene(
  source: string,
  name: string,
  context: Context,
  { texts, parts }: Extras = {},
): SceneResult {
  const file = sceneName(name);
  const compilation = new Compilation(context, file, `content/${name}`);
  const { isMdx, report, path } = compilation;
  compilation.texts = texts;

  const { frontMatter, body } = prepare(source, isMdx, report);
  const vars = frontMatter ? readFrontMatter(compilation, frontMatter) : {};
  const hasVars = Object.keys(vars).length > 0;
  if (hasVars) compilation.declare(vars);
  findLooseComments(source, report);

  let hashes: string[] | undefined;
  if (isMdx || body.length < LONG_FILE) compileBody(compilation, body);
  else
    hashes = compileParts(
      compilation,
      body,
      JSON.stringify([name, vars]),
      parts,
    );
  const line = countLineEnds(body.trimEnd()) + 1;
  compilation.emit({ op: "end" }, { line, column: 1 });

  const { ops, lines, columns, references, diagnostics } = compilation;
  const labels = Object.fromEntries(compilation.sections.labels);
  const scene: Scene = { file, ops, labels, ...(hasVars && { vars }) };
  const components = Object.fromEntries(compilation.components);
  const content = hashes ? [file, vars, hashes] : [scene, components];
  const compiled: CompiledScene = {
    scene,
    path,
    hash: shortHash(JSON.stringify(content)),
    lines,
    columns,
    ...(compilation.isDraft && { draft: true }),
    ...(compilation.components.size > 0 && { components }),
  };
  return { compiled, references, diagnostics };
}
