// What a scene gives to translators and actors.
import type { Op } from "../../../src/story/program.ts";
import { plainText } from "../../../src/story/text.ts";
import { own } from "../../../src/story/values.ts";
import { templateWords } from "../../../src/saves/places/fingerprints.ts";
import type { SourceText } from "../project/context.ts";
import {
  placeOf,
  type CompiledScene,
  type Project,
} from "../project/project.ts";
import { sourceTexts } from "./source-texts.ts";
import { SCENE_EXTENSION } from "../scene/links.ts";
import type { Part, Text } from "./part.ts";

export interface SceneText extends Text, Pick<SourceText, "index" | "path"> {
  /** A heading is plain text. */
  kind: SourceText["kind"] | "heading";
}

/** Finding the texts compiles the scene again. A scene that has only been linked anew still has the same `lines`. */
const known = new WeakMap<
  CompiledScene["lines"],
  { stamp: string; part: Part<SceneText> }
>();

/** Where players see headings. */
type Headings = Record<"inChart" | "namesReplay", boolean>;

export function scenePart(project: Project, file: string): Part<SceneText> {
  const { lines, hash } = project.scenes.get(file)!;
  const { chapters, replays } = project.gameFile;
  const headings = {
    inChart: chapters.length > 0,
    namesReplay: project.scenes.size > 1 && replays.length === 0,
  };
  const stamp = `${hash} ${Object.values(headings)}`;
  if (known.get(lines)?.stamp !== stamp) {
    const name = file.replace(SCENE_EXTENSION, "");
    const texts = textsOf(project, file, headings);
    known.set(lines, { stamp, part: { name, texts } });
  }
  return known.get(lines)!.part;
}

function textsOf(
  project: Project,
  file: string,
  headings: Headings,
): SceneText[] {
  const compiled = project.scenes.get(file)!;
  const { ops } = compiled.scene;
  const surroundings = surroundingsOf(ops);
  const texts = sourceTexts(project, file)
    .filter(({ source }) => /\S/.test(source))
    .map(({ index, path, kind, source, line }): SceneText => {
      const { role, ...identity } = identify(project, ops[index]!, path);
      return {
        ...identity,
        ...{ index, path, kind },
        source: kind === "quoted" ? source : source.replaceAll("\\\n", "\n"),
        place: { file: compiled.path, line, column: 1 },
        notes: [role, ...surroundings[index]!],
      };
    });

  const shown = shownHeadings(compiled, headings);
  return shown.length > 0
    ? [...shown, ...texts].sort((a, b) => a.place!.line - b.place!.line)
    : texts;
}

/** The route chart shows those of sections that have something to read. */
function shownHeadings(
  compiled: CompiledScene,
  { inChart, namesReplay }: Headings,
): SceneText[] {
  const { ops } = compiled.scene;
  const notes = new Map<number, string>();
  if (namesReplay) notes.set(0, "The scene's name in the list of replays");
  let section = 0;
  ops.forEach(({ op }, index) => {
    if (op === "section") section = index;
    if (inChart && (op === "say" || op === "choice"))
      notes.set(section, "A heading, in the route chart");
  });
  return [...notes].flatMap(([index, note]): SceneText | [] => {
    const op = ops[index]!;
    if (op.op !== "section" || !op.title) return [];
    return {
      ...{ index, path: ["title"], kind: "heading" },
      ...{ context: "heading", shared: true, source: op.title },
      place: placeOf(compiled, index),
      notes: [note],
    };
  });
}

export function speakerName({ context }: Project, who: string): string {
  const name = own(context.names, who) ?? who;
  return name.includes("{") ? who : name;
}

function identify(
  project: Project,
  op: Op,
  path: SourceText["path"],
): Pick<Text, "context" | "shared"> & { role: string } {
  switch (op.op) {
    case "say": {
      // A walk-on's name is translated once, however many lines it has.
      if (path[0] === "as" && !op.who)
        return { context: "speaker", shared: true, role: "A speaker's name" };
      const name = op.who
        ? speakerName(project, op.who)
        : op.as &&
          plainText(op.as, ({ type }) =>
            type === "value" ? "{…}" : undefined,
          );
      if (path[0] === "as")
        return { context: `${op.id} as`, role: `The name shown for ${name}` };
      const face = op.look?.face ? ` (${op.look.face})` : "";
      const nobody = op.join ? "Continues the line before" : "Narration";
      return {
        context: op.id,
        role: name ? `Speaker: ${name}${face}` : nobody,
      };
    }
    case "choice": {
      const { id } = op.options[path[1] as number]!;
      return path[2] === "reason"
        ? { context: `${id} reason`, role: "Why the option cannot be picked" }
        : { context: id, role: "An option" };
    }
    case "input":
      return { context: op.id, role: "Asks the player to type" };
    case "ending":
      return {
        context: `ending ${op.ending}`,
        shared: true,
        role: "The title of an ending",
      };
    default: {
      const { id, name, args } = op as Op & { op: "command" };
      const role = `In the command \`${name}\``;
      if (id) return { context: `${id} ${path[1]}`, role };
      if (name !== "bg")
        return { context: `command ${name} ${path[1]}`, shared: true, role };
      const picture =
        args.name && "constant" in args.name ? args.name.constant : "";
      return {
        context: `picture ${picture}`,
        shared: true,
        role: "Describes a picture, for screen readers",
      };
    }
  }
}

/** For each op, its section and the option that it plays under. */
export function surroundingsOf(ops: readonly Op[]): string[][] {
  const options = new Map<number, { end: number; note: string }>();
  const open: { end: number; note: string }[] = [];
  let section: string[] = [];
  return ops.map((op, index) => {
    while (open.length > 0 && open.at(-1)!.end <= index) open.pop();
    if (options.has(index)) open.push(options.get(index)!);
    if (op.op === "section") section = [`Section: ${op.title}`];
    if (op.op === "choice")
      op.options.forEach(({ to, text }, at) =>
        options.set(to, {
          end: op.options[at + 1]?.to ?? op.end,
          note: `After the option: ${templateWords(text).replaceAll('"', "")}`,
        }),
      );
    return open.length > 0 ? [...section, open.at(-1)!.note] : section;
  });
}
