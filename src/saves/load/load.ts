// The four steps of a load. It never changes the save, and it rejects only when a download fails.
import type { Moment } from "../../story/playthrough.ts";
import type { State } from "../../story/state.ts";
import type { Story } from "../../story/story.ts";
import { countIn } from "../../story/tally.ts";
import { own } from "../../story/values.ts";
import { decode } from "../codec.ts";
import type { Opened, Save } from "../format.ts";
import { unpackCounts } from "../marks/counts.ts";
import { differing } from "../marks/differing.ts";
import { callsOf } from "../places/anchor.ts";
import { printOf } from "../places/prints.ts";
import { capture, type Playing } from "../trace/capture.ts";
import { sameValue } from "../trace/checkpoint.ts";
import { Adapter, type Adapted } from "./adapt.ts";
import { migrate } from "./migrate.ts";
import type { Loaded, LoadOptions, Resumed } from "./outcome.ts";
import { replay, type Replay } from "./replay.ts";
import { restore } from "./restore.ts";
import { goOn, settle } from "./settle.ts";

export async function loadText(
  text: string,
  story: Story,
  options: LoadOptions = {},
): Promise<Loaded> {
  const save = decode(text, story.game);
  return "outcome" in save ? save : load(save, story, options);
}

/** Moves a game in progress into another language, or into its story as just edited. */
export function carry(
  playing: Playing,
  story: Story,
  options: LoadOptions = {},
): Promise<Loaded> {
  return load(capture(playing), story, options);
}

export async function load(
  stored: Save,
  story: Story,
  options: LoadOptions = {},
): Promise<Loaded> {
  const { game } = story;
  const save = migrate(unpackCounts(stored), game, options);
  if ("outcome" in save) return save;

  if (stored.saveVersion === game.saveVersion && save.hash === game.hash) {
    const history = await restore(save, story);
    if (history)
      return { outcome: "resumed", by: "snapshot", changed: [], history };
  }
  return loadChanged(save, story, options);
}

async function loadChanged(
  save: Opened,
  story: Story,
  options: LoadOptions,
): Promise<Loaded> {
  const adapter = await Adapter.open(save, story, options);
  const snapshot = await adapter.adapt(save.snapshot);
  const { cause } = snapshot;
  const { notes } = adapter;
  let { match, state: target } = snapshot;

  let relocated: State | undefined;
  if (!cause && match !== "gone") {
    relocated = await settle(story, target, notes, save.snapshot.drawn);
  } else if (!cause) {
    relocated = await goOn(story, target, notes);
    // A line that moved to the top of another file is reached through the link left in its place.
    if (relocated && isSavedLine(save, story, relocated))
      [match, target] = ["same", relocated];
  }

  async function resumed(
    by: Resumed["by"],
    history: Moment[],
    { unsure }: Adapted,
  ): Promise<Resumed> {
    const { state } = history.at(-1)!;
    const changed = [...(await changedIn(state, snapshot, adapter)), ...unsure];
    if (match !== "same")
      return { outcome: "moved", cause: "line-gone", by, changed, history };
    const outcome = changed.length > 0 ? "updated" : "resumed";
    return { outcome, by, changed, history };
  }

  // The later base still gives the backlog, and recent fixes, where the whole trace no longer fits.
  let furthest: Replay["furthest"] | undefined;
  for (const base of save.bases) {
    const adapted = await adapter.adapt(base);
    const start =
      !adapted.cause &&
      adapted.match !== "gone" &&
      (await settle(story, adapted.state, notes, base.drawn));
    if (!start) continue;
    const aim = match && match !== "gone" ? target : undefined;
    const run = await replay(save, story, start, base.state.steps, aim);

    if (run.astray && !isSavedLine(save, story, target)) relocated = undefined;

    // If the line now lies in a call that it was not in, then restored without that call it could never return.
    const { nearMiss } = run;
    const wrapped =
      nearMiss && callsOf(nearMiss().at(-1)!.state).startsWith(callsOf(target));
    const arrival = run.arrival ?? (wrapped ? nearMiss : undefined);
    if (arrival && !cause) {
      const result = await resumed("replay", arrival(), adapted);
      // A line that moved above a choice in a loop is not reached until the next lap.
      const doubtful = run.guessed || (run.looped && snapshot.moved);
      if (!doubtful || result.changed.length === 0) return result;
    }
    const reached =
      arrival && !run.guessed
        ? { history: arrival, step: Infinity }
        : run.furthest;
    if (!furthest || reached.step > furthest.step) furthest = reached;
  }

  if (relocated) return resumed("relocation", [{ state: relocated }], snapshot);

  const history = furthest
    ?.history()
    .filter(({ state }) => state.rest.type !== "ending");
  if (!history?.some(({ state }) => state.rest.type !== "start"))
    return { outcome: "refused", reason: "stranded" };
  return {
    ...(await resumed("replay", history, snapshot)),
    outcome: "earlier",
    cause: cause ?? "line-gone",
  };
}

/** Word for word, and with no twin that it could be taken for. */
function isSavedLine(
  { snapshot }: Opened,
  story: Story,
  { at }: State,
): boolean {
  const { twins, print } = snapshot.anchors[0]!;
  return !twins && printOf(story.scene(at.file)!.ops, at.index) === print;
}

/** Of the variables and visits that both the save and this story have. */
async function changedIn(
  { vars, marks }: State,
  { stored, state, moved }: Adapted,
  adapter: Adapter,
): Promise<string[]> {
  const changed: string[] = [];
  for (const [name, value] of Object.entries(stored)) {
    const now = own(vars, name) ?? (await adapter.variable(name))?.default;
    if (now !== undefined && !sameValue(now, value)) changed.push(name);
  }
  for (const name of differing(state.marks, marks)) {
    // Visits that the save lacks were most likely not counted then, unless its line has moved past them.
    const wasKnown = moved || countIn(state.marks, name) > 0;
    if (wasKnown && (await adapter.isCounted(name))) changed.push(name);
  }
  return changed;
}
