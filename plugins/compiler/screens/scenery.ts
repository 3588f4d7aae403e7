// What is on stage when the story comes to a place, so that a replay need not start in the dark.
import { StoryFault } from "../../../src/story/fault.ts";
import { departuresOf, entryOf, successors } from "../../../src/story/flow.ts";
import { dress, fillText, runCommand } from "../../../src/story/perform.ts";
import type { Op } from "../../../src/story/program.ts";
import { Run } from "../../../src/story/run.ts";
import { EMPTY_SCREEN, type Screen } from "../../../src/story/screen.ts";
import { begin, type Position } from "../../../src/story/state.ts";
import { storyOf, type Project } from "../project/project.ts";

interface Path extends Position {
  screen: Screen;
  /** Where the calls under way lead back to. */
  caller?: Omit<Path, "screen">;
}

/** Follows a way with few branches from the start to each place, whatever the conditions. Each op is visited once. */
export function findScenery(
  project: Project,
): (at: Position) => Screen | undefined {
  const story = storyOf(project);
  const run = new Run(story, begin(project.game, { seed: 0 }));
  const screens = new Map<string, (Screen | undefined)[]>(
    [...project.scenes].map(([file, { scene }]) => [
      file,
      new Array(scene.ops.length),
    ]),
  );
  const paths: Path[] = [
    { file: project.game.start, index: 0, screen: EMPTY_SCREEN },
  ];

  /** Gives the way on, and leaves any others for later. */
  function pass(path: Path): Path | undefined {
    const { file, index, caller } = path;
    const seen = screens.get(file);
    const op = story.scene(file)?.ops[index];
    if (!seen || !op || seen[index]) return undefined;
    seen[index] = path.screen;
    const screen = screenAfter(run, path, op);

    if (op.op === "return" || op.op === "end")
      return caller && { ...caller, screen };
    const ways = successors(op, index).map((next): Path => ({
      file,
      index: next,
      screen,
      caller,
    }));
    // A flag is false at first, so what needs a condition is left for later.
    if (op.op === "if") ways.reverse();
    for (const { op: departure } of departuresOf(op)) {
      const entry = entryOf(story, departure.target);
      const back = departure.op === "call" ? ways[0] : caller;
      if (entry && op.op === "call") {
        paths.push(...ways);
        return { ...entry, screen, caller: back };
      }
      if (entry) paths.push({ ...entry, screen, caller: back });
    }
    for (const other of ways.slice(1)) paths.push(other);
    return ways[0];
  }
  for (const start of paths)
    for (let path: Path | undefined = start; path;) path = pass(path);

  return ({ file, index }) => {
    const screen = screens.get(file)?.[index];
    if (!screen || screen === EMPTY_SCREEN) return undefined;
    // Filters and the like are left out, since they may be meant to end with their file.
    const { background, cg, figures, looks, music, ambience } = screen;
    return { background, cg, figures, looks, music, ambience };
  };
}

function screenAfter(run: Run, { file, screen }: Path, op: Op): Screen {
  run.file = file;
  run.screen = screen;
  try {
    if (op.op === "command") runCommand(run, op.name, op.args);
    if (op.op === "say" && op.who && op.look) dress(run, op.who, op.look);
    if (op.op === "say") fillText(run, op.text);
  } catch (error) {
    // Variables keep their defaults here, which the writer may never have meant to meet this op.
    if (!(error instanceof StoryFault)) throw error;
  }
  return run.screen;
}
