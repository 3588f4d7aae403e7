import { applySideFiles } from "../ids/pass.ts";
import { compileTables } from "../tables/compile-tables.ts";
import type { Project } from "../project/project.ts";

export type Pass = (project: Project) => void | Promise<void>;

/** What runs, in order, when a game's scenes have been compiled and before they are linked. */
export const passes: Pass[] = [compileTables, applySideFiles];
