// The last plugin of the pipeline: from a file's tree to its scene.
import type { Nodes, Root } from "mdast";
import type { Processor } from "unified";
import { VFile } from "vfile";
import type { Scene } from "../../../src/story/program.ts";
import type { Context } from "../project/context.ts";
import type { CompiledScene } from "../project/project.ts";
import { shortHash } from "../project/short-hash.ts";
import { Body } from "./body/body.ts";
import { Compilation } from "./compilation.ts";
import { readFrontMatter } from "./front-matter.ts";
import type { Reference } from "./references.ts";

export interface Unlinked {
  compiled: CompiledScene;
  references: Reference[];
}

declare module "unified" {
  interface CompileResultMap {
    Unlinked: Unlinked;
  }
}

declare module "vfile" {
  interface DataMap {
    /** Asks for `CompiledScene.texts`. */
    keepsTexts: boolean;
  }
}

export function remarkScene(this: Processor, context: Context): undefined {
  this.compiler = (tree, file): Unlinked => {
    const compilation = new Compilation(context, file);
    if (file.data.keepsTexts || context.keepsTexts) compilation.texts = [];
    return compileTree(compilation, tree as Root);
  };
}

/** Goes before the writer's plugins, and leaves on each line what `Compilation.asWritten` needs. */
export function rememberWritten(context: Context) {
  return (tree: Root, { path, value, data }: VFile): undefined => {
    if (context.remarkPlugins.length === 0) return;
    data.keepsTexts = true;
    const compilation = new Compilation(context, new VFile({ path, value }));
    compilation.isRehearsal = true;
    compilation.texts = [];
    compileTree(compilation, tree);
    fillBraces(tree);
  };
}

/** Plugins pass over a node that they do not know. With a word in it, they see that `{player}'s` has an apostrophe. */
function fillBraces(node: Nodes): void {
  if ("children" in node) node.children.forEach(fillBraces);
  if (node.type === "braces")
    Object.assign(node, { children: [{ type: "text", value: "X" }] });
}

function compileTree(compilation: Compilation, { children }: Root): Unlinked {
  const [first] = children;
  const frontMatter = first?.type === "yaml" ? first : undefined;
  const declared =
    frontMatter &&
    compilation.at(frontMatter, () =>
      readFrontMatter(compilation, frontMatter.value),
    );
  if (declared) compilation.declare(declared);

  const body = new Body(compilation);
  body.read(frontMatter ? children.slice(1) : children);
  body.finish("the end of the file");
  const end = children.at(-1)?.position?.end;
  compilation.emit({ op: "end" }, end && { start: { ...end, column: 1 }, end });

  const { file, path, ops, positions, symbols, texts, references } =
    compilation;
  const labels = Object.fromEntries(compilation.labels);
  const vars = { ...declared, ...compilation.loopVars };
  const hasVars = Object.keys(vars).length > 0;
  const scene: Scene = { file, ops, labels, ...(hasVars && { vars }) };
  const components = Object.fromEntries(compilation.components);
  const compiled: CompiledScene = {
    scene,
    path,
    hash: shortHash(JSON.stringify([scene, components])),
    lines: positions.map(({ start }) => start.line),
    columns: positions.map(({ start }) => start.column),
    endLines: positions.map(({ end }) => end.line),
    endColumns: positions.map(({ end }) => end.column),
    symbols,
    ...(compilation.isDraft && { draft: true }),
    ...(compilation.features.size > 0 && {
      features: [...compilation.features],
    }),
    ...(texts && { texts }),
    ...(compilation.components.size > 0 && { components }),
  };
  return { compiled, references };
}
