// Takes a game up again. The snapshot is the truth about what the player did. A replay gives it
// its backlog, and may bring it a fix, but only where nothing was guessed or left out.
import type { Moment } from "../../story/playthrough.ts";
import type { State } from "../../story/state.ts";
import type { Story } from "../../story/story.ts";
import { countIn } from "../../story/tally.ts";
import { own } from "../../story/values.ts";
import { differing } from "../marks/differing.ts";
import { isSectionMark } from "../marks/origins.ts";
import { positionKey } from "../places/anchor.ts";
import { sameValue, type Notes } from "../trace/checkpoint.ts";
import { isUnplayed, traces } from "../trace/trace.ts";
import { declarationOf, type Adapted } from "./adapt.ts";
import type { Opened } from "./opened.ts";
import type { Loaded, Loss, Resumed } from "./outcome.ts";
import { replay, type Replay } from "./replay.ts";
import { settle } from "./settle.ts";

const lastOf = (history: Moment[]): State => history.at(-1)!.state;

/** `points` are the snapshot and the bases to try. `notes` are the save's own if the story is the same. */
export async function resume(
  save: Opened,
  story: Story,
  points: Adapted[],
  notes: Notes,
): Promise<Loaded> {
  const [snapshot, ...bases] = points as [Adapted, ...Adapted[]];
  const isSame = notes === save;
  let saved = await settle(story, snapshot, notes);
  const isOnLine =
    snapshot.match === "same" &&
    saved &&
    positionKey(saved.at) === positionKey(snapshot.state.at);
  const hasRestarted = (from: Adapted, to: State): boolean =>
    isUnplayed(story, to) && !isUnplayed(story, from.state);

  /** The variables and marks that differ. */
  function differences(old: State, now: State): string[] {
    const valueIn = ({ vars }: State, name: string): unknown =>
      own(vars, name) ?? declarationOf(story, name)?.default;
    const names = Object.keys({ ...old.vars, ...now.vars });
    return [
      ...names.filter((it) => !sameValue(valueIn(old, it), valueIn(now, it))),
      ...differing(old.marks, now.marks),
    ];
  }

  /** Whether a replay that ends on other values than the snapshot's is right about them. */
  function canBringFix(run: Replay, base: Adapted, names: string[]): boolean {
    // A line that moved above a choice in a loop is not reached until the next lap.
    if (isSame || run.guessed || (run.looped && snapshot.crossed)) return false;
    if (base.match !== "same" || base.doubtsCall) return false;
    // From the middle of a game, a count would get only the last part of its fix, unless it was untouched until then.
    const isWhole = (name: string): boolean =>
      own(saved!.vars, name) === undefined || snapshot.added.includes(name)
        ? own(lastOf(run.arrival!).vars, name) === true
        : sameValue(base.state.vars[name], declarationOf(story, name)?.default);
    const isNewOnce = (name: string): boolean =>
      !isSectionMark(name) &&
      !countIn(saved!.marks, name) &&
      !declarationOf(story, name);
    return !!base.fresh || names.every((it) => isNewOnce(it) || isWhole(it));
  }

  function result(
    by: Resumed["by"],
    history: Moment[],
    losses: Loss[],
    old = saved!,
  ): Resumed {
    const changed = losses.flatMap(({ kind, name }) =>
      kind === "variable" || kind === "visits" ? name : [],
    );
    const names = isSame ? [] : differences(old, lastOf(history));
    for (const name of names) {
      const hadMark = countIn(old.marks, name) > 0;
      // What the save lacks is most likely new, or was not counted then, unless its line has moved past it.
      const isNew = isSectionMark(name)
        ? !hadMark
        : snapshot.added.includes(name);
      if (isSectionMark(name) || declarationOf(story, name)) {
        if (!isNew || snapshot.crossed) changed.push(name);
      } else if (hadMark) losses.push({ kind: "once", name: "" });
    }
    const lost = [
      ...new Map(losses.map((it) => [it.kind + it.name, it])).values(),
    ];
    const told: Omit<Resumed, "outcome"> = {
      by: isSame ? "snapshot" : by,
      changed: [...new Set(changed)],
      lost,
      history,
    };
    if (
      !isOnLine ||
      (snapshot.doubtsCall && (by !== "replay" || names.length > 0))
    )
      return { outcome: "moved", cause: "line-gone", ...told };
    return {
      outcome: changed.length + lost.length > 0 ? "updated" : "resumed",
      ...told,
    };
  }

  // The later base still gives the backlog where the whole trace no longer fits.
  let furthest: Moment[] = [];
  for (const base of bases) {
    const start = base.match !== "gone" && (await settle(story, base, notes));
    if (!start || hasRestarted(base, start)) continue;
    if (isSame) {
      // The next save must reach as far back as this one.
      const events = save.events.filter(({ step }) => step <= start.steps);
      traces.set(start, {
        ...traces.get(start)!,
        checkpoints: save.bases,
        events,
      });
    }
    const matches = (state: State): boolean =>
      differences(saved!, state).length === 0;
    const run = await replay(
      save,
      story,
      start,
      base.state.steps,
      saved && { state: saved, matches },
    );
    if (!furthest[0] || lastOf(furthest).steps < lastOf(run.furthest).steps)
      furthest = run.furthest;
    if (!saved || !run.arrival) continue;

    const names = differences(saved, lastOf(run.arrival));
    if (names.length === 0 || canBringFix(run, base, names)) {
      // What the replay has put on the stage anew is not lost.
      const isStillLost = ({ kind, name }: Loss): boolean =>
        (kind !== "asset" && kind !== "character") ||
        base.lost.some((it) => it.kind === kind && it.name === name);
      return result("replay", run.arrival, snapshot.lost.filter(isStillLost));
    }
    // If the line now lies in a call that it was not in, then without that call it could never return.
    const { stack } = lastOf(run.arrival);
    if (stack.length > saved.stack.length)
      saved = await settle(
        story,
        { ...snapshot, match: "same", state: { ...saved, stack } },
        notes,
      );
  }

  const lost = [...snapshot.lost];
  if (!saved) {
    const history = furthest.filter(
      ({ state }) => state.rest.type !== "ending",
    );
    if (history.every(({ state }) => state.rest.type === "start"))
      return { outcome: "refused", reason: "stranded" };
    const cause = snapshot.cause ?? "line-gone";
    return {
      ...result("replay", history, lost, snapshot.state),
      outcome: "earlier",
      cause,
    };
  }

  const { state: first, fresh } = bases.at(-1)!;
  if (snapshot.state.steps > first.steps + (fresh ? 1 : 0))
    lost.push({ kind: "backlog", name: "" });
  if (saved.rest.type !== "table" || !hasRestarted(snapshot, saved))
    return result("relocation", [{ state: saved }], lost);
  lost.push({ kind: "table", name: saved.rest.name });
  // A save of the first format does not say what its table has paid, but the replay may have sat down there too.
  const sat = furthest.findLast(
    ({ state }) => positionKey(state.at) === positionKey(saved.at),
  );
  const seated = snapshot.seated ?? (sat && traces.get(sat.state)?.seated);
  const state = (await settle(story, { ...snapshot, seated }, notes))!;
  return result("relocation", [{ state }], lost, snapshot.state);
}
