import { availableParallelism } from "node:os";
import pMap from "p-map";
import {
  Mistake,
  type Diagnostic,
  type Place,
} from "../diagnostics/diagnostic.ts";
import { startProgress } from "../diagnostics/progress.ts";
import type { Project } from "../project/project.ts";
import { AssetCache, type Examined } from "./cache.ts";
import { checkLayerSizes } from "./pictures.ts";
import { judgeSound, judgeVideo } from "./playable.ts";
import { checkTimes } from "./sound/check-times.ts";

export interface UsedAsset extends Examined {
  key: string;
  /** Under content/, as spelt on disk. */
  file: string;
  place: Place;
}

/** Reports the used pictures and sounds that are corrupt, or that some players cannot play. */
export async function verifyAssets(project: Project): Promise<void> {
  const assets = await examineAssets(
    project,
    await AssetCache.open(project.dir),
  );
  for (const diagnostic of diagnose(project, assets))
    project.diagnostics.push(diagnostic);
}

/** Works through the list a few at a time, which bounds memory and open files, under a progress line. */
export async function mapWithProgress<From, To>(
  label: string,
  items: readonly From[],
  work: (item: From) => Promise<To>,
): Promise<To[]> {
  const progress = startProgress(label);
  let done = 0;
  try {
    return await pMap(
      items,
      (item) => work(item).finally(() => progress.update(++done, items.length)),
      { concurrency: Math.min(8, availableParallelism() + 1) },
    );
  } finally {
    progress.finish();
  }
}

export async function examineAssets(
  project: Project,
  cache: AssetCache,
): Promise<UsedAsset[]> {
  // The compiler has already reported those that have no file.
  const keys = [...project.usedAssets.keys()]
    .filter((key) => project.assets.has(key))
    .sort();
  const assets = await mapWithProgress("Reading assets", keys, async (key) => {
    const file = project.assets.get(key)!;
    const examined = await cache
      .examine(file)
      .catch((error: NodeJS.ErrnoException): Examined => ({
        hash: "",
        facts: { kind: "corrupt", cause: error.code ?? error.message },
      }));
    return { ...examined, key, file, place: project.usedAssets.get(key)! };
  });
  await cache.save();
  return assets;
}

export function corruptAsset(file: string, cause: string): Mistake {
  return new Mistake(
    "corrupt-asset",
    `content/${file} cannot be read: ${cause.replace(/\.$/, "")}.`,
    "Export the file again. If it is kept in Git LFS, run `git lfs pull`.",
  );
}

export const diagnose = (
  project: Project,
  assets: UsedAsset[],
): Diagnostic[] => [
  ...assets.flatMap(diagnoseFile),
  ...checkTimes(project, assets),
  ...checkLayerSizes(project, assets),
];

function diagnoseFile({ key, file, facts, place }: UsedAsset): Diagnostic[] {
  if (facts.kind === "corrupt")
    return [corruptAsset(file, facts.cause).at(place)];
  if (facts.kind !== "media") return [];
  const judge = key.startsWith("videos/") ? judgeVideo : judgeSound;
  const verdict = judge(`content/${file}`, facts);
  return verdict ? [verdict[0].at(place, verdict[1])] : [];
}
