// Completes the ops whose targets depend on the whole game: `switch` and `draw`. It comes before anything asks what leads where.
import { contentsOf, partsOf } from "../../../../src/story/contents.ts";
import type { Op, OpOf } from "../../../../src/story/program.ts";
import { attempt } from "../../diagnostics/diagnostic.ts";
import type { Project } from "../../project/project.ts";
import { shortHash } from "../../project/short-hash.ts";
import type { SceneResult } from "../../scene/compile-scene.ts";
import { departTo } from "../../scene/flow/departures.ts";
import { findPool, poolsIn } from "./pools.ts";
import { spellingsOf } from "./spellings.ts";

/** Replaces some of `results`, which may be cached and so are not changed themselves. */
export function completeTargets(
  project: Project,
  results: Map<string, SceneResult>,
  withDrafts: boolean,
): void {
  const candidates = [...results.values()].filter(
    ({ compiled }) => withDrafts || !compiled.draft,
  );
  const scenes = new Map(
    candidates.map(({ compiled: { scene } }) => [scene.file, scene]),
  );
  const pools = poolsIn(candidates.flatMap(({ references }) => references));
  let texts: Set<unknown> | undefined;
  const isNamed = (text: string): boolean =>
    (texts ??= textsIn(project, candidates)).has(text);

  for (const [file, result] of results) {
    const open = result.references.filter(
      (it) => it.type === "switch" || it.type === "draw",
    );
    if (open.length === 0) continue;
    const { compiled } = result;
    const ops: Op[] = [...compiled.scene.ops];
    const references = [...result.references];
    const diagnostics = [...result.diagnostics];
    let { hash } = compiled;

    for (const reference of open) {
      const { index, place } = reference;
      attempt(diagnostics, place, () => {
        if (reference.type === "draw") {
          const { events, hash: ofPool } = findPool(pools, reference.pool);
          ops[index] = { ...(ops[index] as OpOf<"draw">), events };
          hash = shortHash(hash + ofPool);
          return;
        }
        const spellings = spellingsOf(reference, scenes, isNamed);
        const cases = spellings.map(({ when, target }) => {
          const { op, args } = departTo(target, reference.form);
          references.push({ type: "target", target, args, place });
          return { when, op };
        });
        ops[index] = { ...(ops[index] as OpOf<"switch">), cases };
        hash = shortHash(hash + JSON.stringify(cases));
      });
    }
    const scene = { ...compiled.scene, ops };
    results.set(file, {
      ...result,
      compiled: { ...compiled, scene, hash },
      references,
      diagnostics,
    });
  }
}

/** What the story itself puts into variables. */
function textsIn({ game }: Project, results: SceneResult[]): Set<unknown> {
  const scenes = results.map(({ compiled }) => compiled.scene);
  const defaults = [game, ...scenes]
    .flatMap(({ vars = {} }) => Object.values(vars))
    .flatMap(({ default: value }): unknown[] =>
      typeof value === "object" ? Object.entries(value).flat() : [value],
    );
  const written = scenes
    .flatMap(({ ops }) => ops.map(contentsOf))
    .flatMap(({ tests, assignments }) => [
      ...tests,
      ...assignments.map(([, value]) => value),
    ]);
  return new Set([...defaults, ...written.flatMap(partsOf)]);
}
