// Loads the saves of the released story into this one.
import { load } from "../../../src/saves/load/load.ts";
import type { Loaded } from "../../../src/saves/load/outcome.ts";
import {
  Mistake,
  type Diagnostic,
  type Place,
} from "../../compiler/diagnostics/diagnostic.ts";
import { startProgress } from "../../compiler/diagnostics/progress.ts";
import {
  placeOf,
  storyOf,
  type Project,
} from "../../compiler/project/project.ts";
import { loadOptions } from "./load-options.ts";
import {
  readRecording,
  RECORDING,
  unpackRelease,
  type Recorded,
} from "./recording.ts";
import { explainRefusal } from "./refusal.ts";

export async function checkRecordedSaves(
  project: Project,
): Promise<Diagnostic[]> {
  const { game } = project;
  let saves: Recorded[];
  try {
    saves = (await readRecording(project.dir))
      .flatMap(unpackRelease)
      .filter(
        ({ hash, saveVersion, game: id }) =>
          hash !== game.hash ||
          saveVersion !== game.saveVersion ||
          id !== game.id,
      );
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    return [error.at({ file: RECORDING, line: 1, column: 1 })];
  }

  const story = storyOf(project);
  const progress = startProgress("Loading recorded saves");
  const findings = new Map<string, { first: Diagnostic; others: number }>();
  for (const [done, save] of saves.entries()) {
    progress.update(done, saves.length);
    const loaded = await load(save, story, loadOptions(project));
    const first = findingFor(project, save, loaded);
    if (!first) continue;
    const key = `${first.code} ${first.line} ${first.file}`;
    const known = findings.get(key);
    if (known) known.others++;
    else findings.set(key, { first, others: 0 });
  }
  progress.finish();

  return [...findings.values()].map(({ first, others }) => ({
    ...first,
    message:
      others > 0
        ? `${first.message} The same goes for ${others} more of the recorded saves.`
        : first.message,
  }));
}

function findingFor(
  project: Project,
  save: Recorded,
  loaded: Loaded,
): Diagnostic | undefined {
  const { file } = save.snapshot.state.at;
  const words = save.preview.text && ` ("${save.preview.text}")`;
  const what = `A save from line ${save.line} of the released ${file}${words}`;

  if (loaded.outcome === "refused") {
    const place: Place =
      loaded.reason === "stranded"
        ? placeOf(
            project.scenes.get(file) ?? project.scenes.get(project.game.start)!,
            0,
          )
        : project.placeInGameFile([
            loaded.reason === "other-game" ? "id" : "saveVersion",
          ]);
    return explainRefusal(loaded, what).at(place);
  }

  const { at } = loaded.history.at(-1)!.state;
  const place = placeOf(project.scenes.get(at.file)!, at.index);
  if (loaded.outcome === "moved") {
    return new Mistake(
      "save-moved",
      `${what} would go on from here, as its line is gone or rewritten.`,
      "The player is told. If that is as you want it, nothing needs doing.",
    ).at(place, "warning");
  }
  if (loaded.outcome !== "earlier") return undefined;
  const lost =
    loaded.cause === "call-gone"
      ? "the call that led there is"
      : "that passage is";
  return new Mistake(
    "save-stranded",
    `${what} cannot be restored, as ${lost} gone. Its player would be offered this place instead.`,
    "Keep the passage; an option can stay behind `if false`. Or accept the loss with `paperstage record`.",
  ).at(place);
}
