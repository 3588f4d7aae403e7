// One file of Markdown to one scene, through unified. Nothing here reads the disk.
import { VFile } from "vfile";
import { Mistake, type Diagnostic } from "../diagnostics/diagnostic.ts";
import { diagnosticsOf } from "../diagnostics/messages.ts";
import type { Context } from "../project/context.ts";
import { storyParser, type StoryProcessor } from "../remark/remark-story.ts";
import { remarkScene, rememberWritten, type Unlinked } from "./remark-scene.ts";

/** Plain JSON, so that it can be cached and come from a worker. */
export interface SceneResult extends Unlinked {
  diagnostics: Diagnostic[];
}

function createProcessor(context: Context, mdx: boolean): StoryProcessor {
  const { remarkPlugins } = context;
  return storyParser({ mdx })
    .use(remarkPlugins.length > 0 ? [[rememberWritten, () => context]] : [])
    .use(remarkPlugins)
    .use(remarkScene, () => context);
}

const processors = new WeakMap<Context, StoryProcessor[]>();

/** A plugin is set up once for a game, however many files that has. */
function processorFor(context: Context, { path }: VFile): StoryProcessor {
  const mdx = /\.mdx$/i.test(path);
  if (!processors.has(context)) processors.set(context, []);
  return (processors.get(context)![Number(mdx)] ??= createProcessor(
    context,
    mdx,
  ));
}

function fileOf(text: string, name: string, keepsTexts: boolean): VFile {
  return new VFile({
    path: `content/${name}`,
    value: text,
    data: { keepsTexts },
  });
}

const resultOf = (file: VFile): SceneResult => ({
  ...(file.result as Unlinked),
  diagnostics: diagnosticsOf(file),
});

/** `name` is the path under content/, as spelt on disk. */
export async function compileScene(
  text: string,
  name: string,
  context: Context,
): Promise<SceneResult> {
  if (context.remarkPlugins.length === 0)
    return compileSceneSync(text, name, context);
  const file = fileOf(text, name, true);
  try {
    return resultOf(await processorFor(context, file).process(file));
  } catch (error) {
    // Without the plugins the scene still has its sections, so that one failure is one error.
    const result = compileSceneSync(
      text,
      name,
      { ...context, remarkPlugins: [] },
      true,
    );
    const failure = pluginFailure(error, file);
    return { ...result, diagnostics: [failure] };
  }
}

/** For a game whose plugins, if it has any, are all synchronous. */
export function compileSceneSync(
  text: string,
  name: string,
  context: Context,
  keepsTexts = context.remarkPlugins.length > 0,
): SceneResult {
  const file = fileOf(text, name, keepsTexts);
  return resultOf(processorFor(context, file).processSync(file));
}

/** `file.fail()` throws the message that it has added. */
function pluginFailure(error: unknown, file: VFile): Diagnostic {
  const mistake = new Mistake(
    "remark-plugin",
    `A plugin failed on this file: ${String(error).split("\n")[0]}`,
    "Mend or remove it, under `remarkPlugins` in the config.",
  );
  return (
    diagnosticsOf(file)[file.messages.indexOf(error as never)] ??
    mistake.at({ file: file.path, line: 1, column: 1 })
  );
}
