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

/** For Markdown and for MDX. A plugin is set up once for a game, however many files that has. */
const processors = new WeakMap<Context, StoryProcessor[]>();

function processorFor(context: Context, { path }: VFile): StoryProcessor {
  const mdx = /\.mdx$/i.test(path);
  if (!processors.has(context)) processors.set(context, []);
  return (processors.get(context)![Number(mdx)] ??= storyParser({ mdx })
    .use(rememberWritten, context)
    .use(context.remarkPlugins)
    .use(remarkScene, context));
}

const resultOf = (file: VFile): SceneResult => ({
  ...(file.result as Unlinked),
  diagnostics: diagnosticsOf(file),
});

/** `name` is the path under content/, as spelt on disk. */
export async function compileScene(
  value: string,
  name: string,
  context: Context,
): Promise<SceneResult> {
  const file = new VFile({ path: `content/${name}`, value });
  try {
    return resultOf(await processorFor(context, file).process(file));
  } catch (error) {
    if (context.remarkPlugins.length === 0) throw error;
    const mistake = new Mistake(
      "remark-plugin",
      `A plugin failed on this file: ${String(error).split("\n")[0]}`,
      "Mend or remove it, under `remarkPlugins` in the config.",
    );
    // `file.fail()` throws the message that it has added.
    const failure =
      diagnosticsOf(file)[file.messages.indexOf(error as never)] ??
      mistake.at({ file: file.path });
    // Without the plugins the scene still has its sections, so that one failure is one error.
    const bare = { ...context, remarkPlugins: [] };
    return {
      ...compileSceneSync(value, name, bare, true),
      diagnostics: [failure],
    };
  }
}

/** For a game whose plugins, if it has any, are all synchronous. */
export function compileSceneSync(
  value: string,
  name: string,
  context: Context,
  keepsTexts = false,
): SceneResult {
  const file = new VFile({
    path: `content/${name}`,
    value,
    data: { keepsTexts },
  });
  return resultOf(processorFor(context, file).processSync(file));
}
