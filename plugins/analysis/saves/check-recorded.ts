// Loads the saves of the released story into this one.
import { load } from "../../../src/saves/load/load.ts";
import type { Loaded, Loss } from "../../../src/saves/load/outcome.ts";
import {
  Mistake,
  type Diagnostic,
  type Place,
} from "../../compiler/diagnostics/diagnostic.ts";
import { withProgress } from "../../compiler/diagnostics/progress.ts";
import {
  placeOf,
  storyOf,
  type Project,
} from "../../compiler/project/project.ts";
import { describeLoss } from "../headless/describe-loss.ts";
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
    return [error.at({ file: RECORDING })];
  }

  const story = storyOf(project);
  const findings = new Map<string, { first: Diagnostic; others: number }>();
  for (const save of withProgress("Loading recorded saves", saves)) {
    const loaded = await load(save, story, loadOptions(project));
    for (const [key, first] of findingsFor(project, save, loaded)) {
      const known = findings.get(key);
      if (known) known.others++;
      else findings.set(key, { first, others: 0 });
    }
  }

  return [...findings.values()].map(({ first, others }) => ({
    ...first,
    message:
      others > 0
        ? `${first.message} The same goes for ${others} more of the recorded saves.`
        : first.message,
  }));
}

const RENAME_HINT =
  "If it has a new name, add that to `renames` in game.yaml. If not, nothing needs doing: the player is told.";
const HINTS: Record<Loss["kind"], string> = {
  variable: `${RENAME_HINT} A migration can also turn it into something else.`,
  visits: RENAME_HINT,
  asset: RENAME_HINT,
  character: RENAME_HINT,
  once: "If it was rewritten, it may be played once more. If it was deleted, nothing needs doing.",
  table:
    "The table starts again, and takes back what it has paid. Keep the phases, players and effects that a game can be in the middle of.",
  backlog:
    "The way there is no longer the one that was played, as when a new choice stands in it. The player is told, and nothing needs doing.",
};

/** Each under a key that it shares with what the other saves would only repeat. */
function findingsFor(
  project: Project,
  save: Recorded,
  loaded: Loaded,
): [string, Diagnostic][] {
  const { file } = save.snapshot.state.at;
  const words = save.preview.text && ` ("${save.preview.text}")`;
  const what = `A save from line ${save.line} of the released ${file}${words}`;
  const byPlace = (it: Diagnostic): [string, Diagnostic] => [
    `${it.code} ${it.line} ${it.file}`,
    it,
  ];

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
    return [byPlace(explainRefusal(loaded, what).at(place))];
  }

  const { at } = loaded.history.at(-1)!.state;
  const place = placeOf(project.scenes.get(at.file)!, at.index);
  if (loaded.outcome === "earlier") {
    const gone =
      loaded.cause === "call-gone"
        ? "the call that led there is"
        : "that passage is";
    const stranded = new Mistake(
      "save-stranded",
      `${what} cannot be restored, as ${gone} gone. Its player would be offered this place instead.`,
      "Keep the passage; an option can stay behind `if false`. Or accept the loss with `paperstage record`.",
    );
    return [byPlace(stranded.at(place))];
  }

  const findings = loaded.lost.map((loss): [string, Diagnostic] => {
    const mistake = new Mistake(
      "save-loses",
      `${what} could lose ${describeLoss(loss)}.`,
      HINTS[loss.kind],
    );
    return [describeLoss(loss), mistake.at(place, "warning")];
  });
  if (loaded.outcome !== "moved") return findings;
  const moved = new Mistake(
    "save-moved",
    `${what} would go on from here, as its line is gone or rewritten.`,
    "The player is told. If that is as you want it, nothing needs doing.",
  );
  return [byPlace(moved.at(place, "warning")), ...findings];
}
