// The stops of a story, and the ways between them, whatever its variables hold.
import type { Stop } from "../../../../src/delivery/route-chart.ts";
import { titleFrom } from "../../../../src/locale/title-from.ts";
import { chapterOf } from "../../../../src/story/chapters.ts";
import {
  departuresOf,
  entryOf,
  successors,
} from "../../../../src/story/flow.ts";
import type { Op, Scene, Target } from "../../../../src/story/program.ts";
import { plainText, type Template } from "../../../../src/story/text.ts";
import { storyOf, type Project } from "../../project/project.ts";

/** In characters. */
const QUOTED = { opening: 48, option: 80 };

/** A stop before it has a number. */
export interface Node extends Pick<
  Stop,
  "kind" | "title" | "opening" | "lines" | "ending"
> {
  within?: Node;
  /** Play comes back from it. */
  isCalled?: boolean;
  options?: { id: string; text: string; next: Node[] }[];
  next: Node[];
}

export interface Graph {
  entry(target: Target): Node | undefined;
  /** The first stop of each chapter, by its name. */
  chapters: Map<string, Node>;
}

export const waysFrom = ({ options = [], next }: Node): Node[] => [
  ...new Set([...options.flatMap((option) => option.next), ...next]),
];

/** What depends on a variable is left out, since the player may have seen another side of it. */
function quote(template: Template, length: number): string {
  const words = plainText(template, ({ type }) =>
    type === "value" || type === "if" ? "…" : undefined,
  );
  const letters = [...words.replace(/\s+/g, " ").trim()];
  return (
    letters.slice(0, length).join("") + (letters.length > length ? "…" : "")
  );
}

export function graphOf(project: Project): Graph {
  const story = storyOf(project);
  /** By file and index. The top of a file with no heading is at -1, since its first op may be a choice. */
  const nodes = new Map<string, Map<number, Node>>();
  const endings = new Map<string, Node>();
  const pools = new Map<string, Node>();
  const chapters = new Map<string, Node>();

  function entry(target: Target): Node | undefined {
    const position = entryOf(story, target);
    const inFile = nodes.get(target.file);
    const top = target.section === undefined ? inFile?.get(-1) : undefined;
    return top ?? (position && inFile!.get(position.index));
  }

  function endingOf({ ending, title }: Op & { op: "ending" }): Node {
    if (!endings.has(ending))
      endings.set(ending, { kind: "ending", ending, next: [] });
    const node = endings.get(ending)!;
    if (typeof title === "string") node.title ??= title;
    return node;
  }

  function findNodes({ ops }: Scene): Map<number, Node> {
    const found = new Map<number, Node>();
    let section!: Node;
    ops.forEach((op, index) => {
      if (op.op === "section" || index === 0) {
        const title = op.op === "section" ? op.title : undefined;
        section = { kind: "fork", title, next: [] };
        found.set(op.op === "section" ? index : -1, section);
        if (chapterOf(op)) chapters.set(chapterOf(op)!, section);
      }
      if (op.op === "say" || op.op === "choice") section.kind = "section";
      if (op.op === "say") {
        if (!section.title) section.opening ??= quote(op.text, QUOTED.opening);
        section.lines = (section.lines ?? "") + op.id;
      }
      if (op.op === "choice")
        found.set(index, { kind: "choice", within: section, next: [] });
      if (op.op === "ending") found.set(index, endingOf(op));
    });
    return found;
  }

  const entriesOf = (op: Op): Node[] =>
    departuresOf(op).flatMap(({ op: departure }) => {
      const node = entry(departure.target);
      if (node && departure.op !== "jump") node.isCalled = true;
      return node ?? [];
    });

  /** Every `draw` from a pool leads to one fork, and not to each event. */
  function departuresFrom(op: Op): Node[] {
    if (op.op !== "draw") return entriesOf(op);
    if (!pools.has(op.pool))
      pools.set(op.pool, { kind: "fork", isCalled: true, next: entriesOf(op) });
    return [pools.get(op.pool)!];
  }

  /** The first stops on each way from these ops. */
  function stopsFrom({ file, ops }: Scene, starts: number[]): Node[] {
    const found = new Set<Node>();
    const seen = new Set<number>();
    const waiting = starts.toReversed();
    for (let index; (index = waiting.pop()) !== undefined;) {
      if (seen.has(index)) continue;
      seen.add(index);
      const node = nodes.get(file)!.get(index);
      for (const next of node ? [node] : departuresFrom(ops[index]!))
        found.add(next);
      if (!node) waiting.push(...successors(ops[index]!, index).reverse());
    }
    return [...found];
  }

  const scenes = [...project.scenes.values()].map(({ scene }) => scene);
  for (const scene of scenes) nodes.set(scene.file, findNodes(scene));
  for (const scene of scenes)
    for (const [index, node] of nodes.get(scene.file)!) {
      const op = scene.ops[index];
      if (op?.op === "ending") continue;
      if (op?.op !== "choice") {
        node.next = stopsFrom(scene, [index + 1]);
        continue;
      }
      // Nobody picks the `else` of a timed choice.
      const offered = op.options.filter((option) => !option.else);
      const picked = new Set(offered.map(({ to }) => to));
      node.options = offered.map(({ id, text, to }) => ({
        id,
        text: quote(text, QUOTED.option),
        next: stopsFrom(scene, [to]),
      }));
      const others = successors(op, index).filter((to) => !picked.has(to));
      node.next = stopsFrom(scene, others);
    }
  for (const [id, node] of endings) node.title ??= titleFrom(id);
  return { entry, chapters };
}
