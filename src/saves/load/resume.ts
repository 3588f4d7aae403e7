// Takes a game up again. The snapshot is the truth about what the player did. A replay gives it
// its backlog, and may bring it a fix, but only where nothing was guessed or left out.
import type { Moment } from "../../story/playthrough.ts";
import type { State } from "../../story/state.ts";
import type { Story } from "../../story/story.ts";
import { countIn } from "../../story/tally.ts";
import { own } from "../../story/values.ts";
import { isSectionMark } from "../marks/origins.ts";
import { positionKey } from "../places/anchor.ts";
import { sameValue, type Notes } from "../trace/checkpoint.ts";
import { isUnplayed, traces } from "../trace/trace.ts";
import { declarationOf, type Adapted } from "./adapt.ts";
import type { Opened } from "./opened.ts";
import type { Loaded, Loss, Resumed } from "./outcome.ts";
import { differences, replay, type Replay } from "./replay.ts";
import { settle } from "./settle.ts";

const lastOf = (history: Moment[]): State => history.at(-1)!.state;

/** `notes` has the snapshot and then the bases to try. They are the save's own if the story is the same. */
export async function resume(
  save: Opened,
  story: Story,
  notes: Notes & { points: Adapted[] },
): Promise<Loaded> {
  const [snapshot, ...bases] = notes.points as [Adapted, ...Adapted[]];
  const { lost = [], added = [] } = snapshot;
  const isSame = snapshot === save.points[0];
  let saved = await settle(story, snapshot, notes);
  const isOnLine =
    !snapshot.doubt &&
    saved &&
    positionKey(saved.at) === positionKey(snapshot.state.at);
  const hasCrossed = snapshot.crossed || !isOnLine;
  const hasRestarted = (from: Adapted, to: State): boolean =>
    isUnplayed(story, to) && !isUnplayed(story, from.state);
  const isOnce = (name: string): boolean =>
    !isSectionMark(name) && !declarationOf(story, name);

  /** Whether a replay that ends on other values than the snapshot's is right about them. */
  function canBringFix(run: Replay, base: Adapted, names: string[]): boolean {
    // A line that moved above a choice in a loop is not reached until the next lap.
    if (isSame || run.guessed || (run.looped && hasCrossed)) return false;
    if (base.doubt || base.doubtsCall) return false;
    // From the middle of a game, a count would get only the last part of its fix, unless it was untouched until then.
    const isWhole = (name: string): boolean =>
      own(saved!.vars, name) === undefined || added.includes(name)
        ? own(lastOf(run.arrival!).vars, name) === true
        : sameValue(base.state.vars[name], declarationOf(story, name)?.default);
    const isNewOnce = (name: string): boolean =>
      isOnce(name) && !countIn(saved!.marks, name);
    return !!base.fresh || names.every((it) => isNewOnce(it) || isWhole(it));
  }

  function result(by: Resumed["by"], history: Moment[], lost: Loss[]): Resumed {
    const old = snapshot.state;
    const changed = new Set<string>();
    for (const { kind, name } of lost)
      if (kind === "variable" || kind === "visits") changed.add(name);
    const names = isSame ? [] : differences(story, old, lastOf(history));
    for (const name of names) {
      const hadMark = countIn(old.marks, name) > 0;
      // What the save lacks is most likely new, or was not counted then, unless its line has moved past it.
      const isNew = isSectionMark(name) ? !hadMark : added.includes(name);
      if (!isOnce(name) && (!isNew || hasCrossed)) changed.add(name);
      if (isOnce(name) && hadMark) lost.push({ kind: "once", name: "" });
    }
    const isClean = by === "replay" && names.length === 0;
    const isMoved = !isOnLine || (snapshot.doubtsCall && !isClean);
    const outcome = changed.size + lost.length > 0 ? "updated" : "resumed";
    return {
      ...(isMoved ? { outcome: "moved", cause: "line-gone" } : { outcome }),
      by: isSame ? "snapshot" : by,
      changed: [...changed],
      lost: [...new Map(lost.map((it) => [it.kind + it.name, it])).values()],
      history,
    };
  }

  // The later base still gives the backlog where the whole trace no longer fits.
  let furthest: Moment[] = [];
  for (const base of bases) {
    const start = base.doubt !== "gone" && (await settle(story, base, notes));
    if (!start || hasRestarted(base, start)) continue;
    if (isSame) {
      // The next save must reach as far back as this one.
      const events = save.events.filter(({ step }) => step <= start.steps);
      const checkpoints = save.points.slice(1);
      traces.set(start, { ...traces.get(start)!, checkpoints, events });
    }
    const run = await replay(save, story, start, base.state.steps, saved);
    if (!furthest[0] || lastOf(furthest).steps < lastOf(run.furthest).steps)
      furthest = run.furthest;
    if (!saved || !run.arrival) continue;

    const names = differences(story, saved, lastOf(run.arrival));
    if (names.length === 0 || canBringFix(run, base, names)) {
      // What the replay has put on the stage anew is not lost.
      const isStillLost = ({ kind, name }: Loss): boolean =>
        (kind !== "asset" && kind !== "character") ||
        !!base.lost?.some((it) => it.kind === kind && it.name === name);
      return result("replay", run.arrival, lost.filter(isStillLost));
    }
    // If the line now lies in a call that it was not in, then without that call it could never return.
    const { stack } = lastOf(run.arrival);
    const inCall = {
      ...snapshot,
      doubt: undefined,
      state: { ...saved, stack },
    };
    if (stack.length > saved.stack.length)
      saved = await settle(story, inCall, notes);
  }

  if (!saved) {
    const history = furthest.filter((it) => it.state.rest.type !== "ending");
    if (history.every((it) => it.state.rest.type === "start"))
      return { outcome: "refused", reason: "stranded" };
    const told = result("replay", history, lost);
    return {
      ...told,
      outcome: "earlier",
      cause: snapshot.cause ?? "line-gone",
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
  return result("relocation", [{ state }], lost);
}
