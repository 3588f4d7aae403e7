// Answers the dev page and its toolbar.
import path from "node:path";
import type { Questions } from "../../../../src/dev/protocol.ts";
import type { Position } from "../../../../src/story/state.ts";
import { placeOf, type Project } from "../../../compiler/project/project.ts";
import { historyTo } from "./previews.ts";

type Answers = {
  [Name in keyof Questions]: (
    project: Project,
    ...query: Parameters<Questions[Name]>
  ) => Promise<ReturnType<Questions[Name]>>;
};

export const ANSWERS: Answers = {
  async history(project, { scenario, from = "" }) {
    if (scenario !== undefined) {
      const { loadScenario } =
        await import("../../../analysis/testing/scenarios.ts");
      return loadScenario(project, scenario);
    }
    return historyTo(project, from);
  },

  async places(project, { positions }) {
    return (JSON.parse(positions) as Position[]).map((position) => {
      const scene = project.scenes.get(position.file);
      if (!scene) return null;
      const { file, line } = placeOf(scene, position.index);
      return { file, line, absolute: path.join(project.dir, file) };
    });
  },

  async scenarios(project) {
    const { scenarioNames } =
      await import("../../../analysis/testing/scenarios.ts");
    return scenarioNames(project);
  },

  async map(project) {
    const { storyMap } = await import("../../../analysis/map/story-map.ts");
    return storyMap(project, {
      link: (file, line) =>
        `?${new URLSearchParams({ from: `${file}:${line}` })}`,
    });
  },
};
