// Gives lines the ids that the side files hold for them. It writes nothing.
import path from "node:path";
import type { Op } from "../../../src/story/program.ts";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { stampOf } from "../project/content-reader.ts";
import {
  withOps,
  type CompiledScene,
  type Project,
} from "../project/project.ts";
import { carryIds } from "./carry-ids.ts";
import {
  entriesOf,
  parseSideFile,
  SIDE_SUFFIX,
  type Entry,
} from "./side-file.ts";

// The dev server loads the project again at each edit, and these spare it the scenes that did not change.
const sideFiles = new Map<string, { stamp: string; entries: Entry[] }>();
const scenes = new WeakMap<
  CompiledScene,
  { entries: Entry[]; changes?: string; result?: CompiledScene }
>();

export function applyIds(project: Project, names: string[]): void {
  const stored = new Map(
    names.map((name) => [
      name.slice(0, -SIDE_SUFFIX.length).normalize("NFC"),
      readSideFile(project, name),
    ]),
  );
  const present = new Map<string, Entry[]>();
  for (const [file, compiled] of project.scenes) {
    if (!scenes.has(compiled))
      scenes.set(compiled, { entries: entriesOf(compiled.scene) });
    present.set(file, scenes.get(compiled)!.entries);
  }

  const ids = carryIds(present, stored);
  for (const [file, compiled] of project.scenes) {
    const known = scenes.get(compiled)!;
    const pairs = known.entries
      .filter((entry) => ids.get(entry) !== entry.id)
      .map((entry) => [entry.id, ids.get(entry)!] as const);
    if (pairs.length === 0) continue;
    const changes = pairs.join();
    if (changes !== known.changes) {
      const renamed = new Map(pairs);
      const ops = compiled.scene.ops.map((op) => withIds(op, renamed));
      known.changes = changes;
      known.result = withOps(compiled, ops, changes);
    }
    project.scenes.set(file, known.result!);
  }
}

function withIds(op: Op, renamed: Map<string, string>): Op {
  const rename = <T extends { id?: string }>(it: T): T =>
    renamed.has(it.id!) ? { ...it, id: renamed.get(it.id!) } : it;
  if (op.op === "choice") return { ...op, options: op.options.map(rename) };
  return "id" in op ? rename(op) : op;
}

function readSideFile(project: Project, name: string): Entry[] {
  const file = path.join(project.dir, "content", name);
  const stamp = stampOf(file);
  if (sideFiles.get(file)?.stamp === stamp) return sideFiles.get(file)!.entries;

  const { text, diagnostics } = project.read(name);
  const entries = parseSideFile(text);
  project.diagnostics.push(...diagnostics);
  if (!entries) {
    const mistake = new Mistake(
      "newer-ids",
      "This file of line ids was written by a newer Paperstage.",
      "Update Paperstage.",
    );
    project.diagnostics.push(mistake.at({ file: `content/${name}` }));
  } else if (diagnostics.length === 0) {
    sideFiles.set(file, { stamp, entries });
  }
  return entries ?? [];
}
