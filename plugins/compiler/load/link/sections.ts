// Links and sections that are valid, but seldom what the writer meant.
import { slug } from "github-slugger";
import { successors } from "../../../../src/story/flow.ts";
import type { Op, OpOf, Scene, Target } from "../../../../src/story/program.ts";
import { own } from "../../../../src/story/values.ts";
import { Mistake, type Diagnostic } from "../../diagnostics/diagnostic.ts";
import { placeOf, type Project } from "../../project/project.ts";

/** For a story with no errors. */
export function checkSections(project: Project): Diagnostic[] {
  const found = new Map<string, Diagnostic>();
  const warn = (mistake: Mistake, file: string, index: number): void => {
    const place = placeOf(project.scenes.get(file)!, index);
    found.set(`${file} ${index}`, mistake.at(place, "warning"));
  };
  const origins = new Map(
    [...project.scenes].map(([file, { scene }]) => [
      file,
      originsOf(scene.ops),
    ]),
  );
  const sceneOf = ({ file }: Target): Scene => project.scenes.get(file)!.scene;
  const entryOf = (it: Target): number => sceneOf(it).labels![it.section!]!;

  for (const [from, { scene }] of project.scenes)
    scene.ops.forEach((op, index) => {
      if (op.op === "say") return;
      if ("target" in op && hasTwin(sceneOf(op.target), op.target))
        warn(ambiguous(op.target), from, index);
      if (op.op !== "choice") return;

      const exits = exitsOf(scene.ops, op);
      for (const below of exits) {
        const { file } = below;
        const entry = entryOf(below);
        const origin = origins.get(file)!.get(entry);
        if (origin === undefined) continue;
        const above = exits.find((it) => {
          const start = it.file === file ? entryOf(it) : entry;
          // An option that leads back to its own choice does not play on into anything.
          const isLoop = file === from && start < index && index < entry;
          return origin <= start && start < entry && !isLoop;
        });
        if (above) warn(runsOn(above.section!, below.section!), file, entry);
      }
    });
  return [...found.values()];
}

/** The sections that a choice's options end by jumping to. */
function exitsOf(ops: Op[], { options, end }: OpOf<"choice">): Target[] {
  return options.flatMap((_, at) => {
    // Each option's last op is the `goto` that leaves the list.
    const last = ops[(options[at + 1]?.to ?? end) - 2];
    return last?.op === "jump" && last.target.section ? last.target : [];
  });
}

/** For each section that the story can run on into with no link, the earliest one from which it can. */
function originsOf(ops: Op[]): Map<number, number> {
  const origins = new Map<number, number>();
  const reached = new Uint8Array(ops.length + 1);
  let origin = 0;
  ops.forEach((op, index) => {
    if (op.op === "section") {
      if (reached[index]) origins.set(index, origin);
      else origin = index;
    } else if (!reached[index]) return;
    if (op.op === "say") reached[index + 1] = 1;
    else for (const next of successors(op, index)) reached[next] = 1;
  });
  return origins;
}

function hasTwin({ ops, labels }: Scene, { section }: Target): boolean {
  const twin = section && ops[own(labels, `${section}-1`) ?? -1];
  return !!twin && twin.op === "section" && slug(twin.title) === section;
}

function ambiguous({ file, section }: Target): Mistake {
  return new Mistake(
    "ambiguous-link",
    `More than one heading in ${file} is \`#${section}\`, and this leads to the first.`,
    `Rename one of them. The second is \`#${section}-1\`.`,
  );
}

function runsOn(above: string, section: string): Mistake {
  return new Mistake(
    "option-runs-on",
    `One option leads to \`#${above}\`, which runs on into \`#${section}\`, where another option of the same choice leads.`,
    `End the section above with a link or an \`ending\`. If it should run on, end it with [On](#${section}).`,
  );
}
