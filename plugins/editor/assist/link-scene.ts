import {
  attempt,
  type Diagnostic,
} from "../../compiler/diagnostics/diagnostic.ts";
import { AssetLinker } from "../../compiler/load/link/link-assets.ts";
import {
  checkArguments,
  checkTable,
  findTarget,
} from "../../compiler/load/link/references.ts";
import type { Project } from "../../compiler/project/project.ts";
import type { SceneResult } from "../../compiler/scene/compile-scene.ts";

/** Those checks of linking that look up one name, for one scene. The rest wait for a pause in the typing. */
export function linkScene(
  game: Project,
  { compiled, references }: SceneResult,
): Diagnostic[] {
  const project: Project = { ...game, usedAssets: new Map(), diagnostics: [] };
  const assets = new AssetLinker(project);
  const { file } = compiled.scene;
  for (const it of references)
    attempt(project.diagnostics, it.place, () => {
      if ("target" in it) findTarget(project, file, it.target);
      if (it.type === "target") checkArguments(project, it);
      if (it.type === "table") checkTable(project, it);
      if (it.type === "asset" || it.type === "image" || it.type === "look")
        assets.use(it, it.place, file);
    });
  return project.diagnostics;
}
