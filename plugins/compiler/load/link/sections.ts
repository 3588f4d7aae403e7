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

  for (const [from, { scene }] of project.scenes)
    scene.ops.forEach((op, index) => {
      if ("target" in op && hasTwin(sceneOf(op.target), op.target))
        warn(ambiguous(op.target), from, index);
      if (op.op !== "choice") return;

      const entries = exitsOf(scene.ops, op)
        .map((it) => ({ ...it, index: sceneOf(it).labels![it.section!]! }))
        .sort((a, b) => a.file.localeCompare(b.file) || a.index - b.index);
      entries.forEach(({ file, section, index: entry }, at) => {
        const above = entries[at - 1];
        if (above?.file !== file || above.index === entry) return;
        // An option that leads back to its own choice does not play on into anything.
        const isLoop = file === from && above.index < index && index < entry;
        if (!isLoop && origins.get(file)!.get(entry)! <= above.index)
          warn(runsOn(above.section!, section!), file, entry);
      });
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

/** For each section, the earliest one from which the story can run on into it with no link. */
function originsOf(ops: Op[]): Map<number, number> {
  const origins = new Map<number, number>();
  const reached = new Uint8Array(ops.length + 1);
  let origin = 0;
  ops.forEach((op, index) => {
    if (op.op === "section") {
      if (!reached[index]) origin = index;
      origins.set(index, origin);
    } else if (!reached[index]) return;
    for (const next of successors(op, index)) reached[next] = 1;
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
