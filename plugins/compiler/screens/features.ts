// The parts of the interface, other than screens, that only some games ship.
import type { Project, SceneFeature } from "../project/project.ts";
import { screensOf } from "./built-in.ts";

/** Whether the game uses each. A key is the name of a file that an optional.ts under src/ui lists, and starts the keys of its words. */
export function featuresOf(project: Project): Record<string, boolean> {
  const { titleScreen, glossary, achievements, meters } = project.gameFile;
  const scenes = [...project.scenes.values()];
  const uses = (feature: SceneFeature): boolean =>
    scenes.some(({ features }) => features?.includes(feature));
  const screens = screensOf(project);
  return {
    spots: uses("spots"),
    pick: uses("pick"),
    phone: uses("phone"),
    letter: uses("letter"),
    roll: uses("roll"),
    bag: "inventory" in screens,
    "keep-chapters": "chapters" in screens,
    gauges: Object.values(meters).some(({ hud }) => hud),
    term: Object.keys(glossary).length > 0,
    earned: Object.keys(achievements).length > 0,
    logo: !!titleScreen.logo,
    notice: !!titleScreen.notice,
  };
}
