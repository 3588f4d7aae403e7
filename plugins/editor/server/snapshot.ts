// What the two worker threads share. Each keeps a project of its own.
import { loadProject } from "../../compiler/load/load-project.ts";
import {
  diskReader,
  memoryReader,
  type ContentReader,
} from "../../compiler/project/content-reader.ts";
import type { Project } from "../../compiler/project/project.ts";

export interface Snapshot {
  dir: string;
  /** The text of each open file, by its path under content/. */
  open: Map<string, string>;
}

let previous: Project | undefined;

export const readerOf = ({ dir, open }: Snapshot): ContentReader =>
  memoryReader(open, diskReader(dir));

export async function load(snapshot: Snapshot): Promise<Project> {
  const reader = readerOf(snapshot);
  return (previous = await loadProject(snapshot.dir, { previous, reader }));
}
