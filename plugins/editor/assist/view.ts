// One open file, as the compiler reads it at this moment.
import type { Nodes } from "mdast";
import { VFile } from "vfile";
import type {
  Diagnostic,
  Place,
} from "../../compiler/diagnostics/diagnostic.ts";
import { linkScene } from "../../compiler/load/link/link.ts";
import { GAME_FILE, readGame } from "../../compiler/load/read-game.ts";
import type { CompiledScene, Project } from "../../compiler/project/project.ts";
import { normalText } from "../../compiler/project/read-text.ts";
import { storyParser } from "../../compiler/remark/remark-story.ts";
import { readCode } from "../../compiler/scene/words.ts";
import { compileScene } from "../../compiler/scene/compile-scene.ts";
import { SCENE_EXTENSION } from "../../compiler/scene/links.ts";
import { compileTable } from "../../compiler/tables/compile.ts";
import { inGameFile } from "../names/game-file.ts";
import {
  holds,
  inScene,
  isWritten,
  type Occurrence,
} from "../names/occurrence.ts";
import { inTable, TABLE_FILE } from "../names/table-file.ts";
import { Lines } from "../text/lines.ts";

export type Point = Pick<Place, "line" | "column">;

export interface View {
  /** From the game's folder. */
  file: string;
  text: string;
  lines: Lines;
  /** It has this scene whole, and of the others only what they define. */
  project: Project;
  compiled?: CompiledScene;
  /** Those that show without linking the whole game. */
  diagnostics: Diagnostic[];
  occurrences(): Occurrence[];
}

export async function viewOf(
  game: Project,
  name: string,
  typed: string,
): Promise<View> {
  const [file, text] = [`content/${name}`, normalText(typed)];
  const plain = { file, text, lines: new Lines(typed), project: game };
  if (GAME_FILE.test(name))
    return {
      ...plain,
      diagnostics: readGame(text, name, game.assets, game.config).diagnostics,
      occurrences: () => inGameFile(game, file, text),
    };
  if (TABLE_FILE.test(file))
    return {
      ...plain,
      diagnostics: compileTable(game, file, text).diagnostics,
      occurrences: () => inTable(game, file, text),
    };
  if (!SCENE_EXTENSION.test(name))
    return { ...plain, diagnostics: [], occurrences: () => [] };

  const result = await compileScene(text, name, game.context);
  const { compiled } = result;
  const scenes = new Map(game.scenes).set(compiled.scene.file, compiled);
  const project = { ...game, scenes };
  return {
    ...plain,
    project,
    compiled,
    diagnostics: [...result.diagnostics, ...linkScene(project, result)],
    occurrences: () => inScene(compiled),
  };
}

export const occurrenceAt = (
  view: View,
  point: Point,
): Occurrence | undefined =>
  view.occurrences().find((it) => isWritten(it) && holds(it.place, point));

/** The first word of each command in a scene. */
export function verbsIn({ file, text }: View): [verb: string, place: Place][] {
  const found: [string, Place][] = [];
  function walk(node: Nodes): void {
    if ("children" in node) node.children.forEach(walk);
    if (node.type !== "inlineCode") return;
    const { verb } = readCode(node.value);
    const { start, end } = node.position!;
    const [lead, written] =
      /^`+ *(else +if\b|[^\s`]*)/.exec(text.slice(start.offset, end.offset)) ??
      [];
    if (!lead || !verb || verb === "=") return;
    const { line } = start;
    const column = start.column + lead.length - written!.length;
    const length = verb === "else if" ? written!.length : verb.length;
    const place = { line, column, end: { line, column: column + length } };
    found.push([verb, { file, ...place }]);
  }
  const parser = storyParser({ mdx: /\.mdx$/i.test(file) });
  walk(parser.parse(new VFile({ path: file, value: text })));
  return found;
}
