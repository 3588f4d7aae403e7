import type { Project } from "../project/project.ts";

/** `start.md.ids` is the side file of `start.md`. */
export const SIDE_FILE = /\.mdx?\.ids$/i;

export async function applySideFiles(project: Project): Promise<void> {
  const names = project.files.filter((name) => SIDE_FILE.test(name));
  if (names.length > 0)
    (await import("./apply-ids.ts")).applyIds(project, names);
}
