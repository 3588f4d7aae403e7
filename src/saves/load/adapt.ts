// Moves a save's states into a changed story: their places, calls, variables, marks and screens.
import type { Rename } from "../../story/program.ts";
import type { Screen } from "../../story/screen.ts";
import type { PendingCall, Position } from "../../story/state.ts";
import type { Story } from "../../story/story.ts";
import { countIn, countsOf, tallyOf } from "../../story/tally.ts";
import { fit, own, type Value, type Variable } from "../../story/values.ts";
import type { Checkpoint } from "../format.ts";
import { followMarks } from "../marks/follow-marks.ts";
import { isSectionMark } from "../marks/origins.ts";
import { positionKey } from "../places/anchor.ts";
import { findPlace, type Found } from "../places/find-place.ts";
import { Finder, type Followed } from "../places/finder.ts";
import { sameValue, type Notes, type Values } from "../trace/checkpoint.ts";
import { UNKNOWN } from "../trace/writes.ts";
import { fitScreen } from "./fit-screen.ts";
import { fileOf, followVariables } from "./follow-variables.ts";
import { mapCheckpoint, type Opened } from "./opened.ts";
import type { Cause, LoadOptions, Loss } from "./outcome.ts";

/** Not yet settled. With a `cause` its place or its calls are wrong, and it cannot be played. */
export interface Adapted extends Checkpoint, Pick<Found, "doubt" | "crossed"> {
  cause?: Cause;
  /** One of its calls may have been taken for another. */
  doubtsCall?: boolean;
  lost?: Loss[];
  /** The variables of game.yaml that the save did not have. */
  added?: string[];
}

export const declarationOf = (
  story: Story,
  name: string,
): Variable | undefined =>
  own((fileOf(name) ? story.scene(fileOf(name)) : story.game)?.vars, name);

const renamedIn = <T>({ names }: Followed, all: [string, T][]): [string, T][] =>
  all.flatMap(([old, value]): [string, T][] => {
    const name = names.has(old) ? names.get(old) : old;
    return name === undefined ? [] : [[name, value]];
  });

export async function adapt(
  save: Opened,
  story: Story,
  renames: readonly Rename[],
  options: LoadOptions,
): Promise<Notes & { points: Adapted[] }> {
  const { game } = story;
  const finder = new Finder(story);
  // The replay would ask for these one after another.
  const played = [...save.points.map(({ state }) => state.at), ...save.events];
  await Promise.all(played.map(({ file }) => file && finder.scene(file)));

  // These have the most neighbours, so they tell best what a file has been renamed to.
  const places = new Map<string, Found | undefined>();
  for (const [key, anchor] of save.calls)
    places.set(key, await findPlace(finder, anchor));
  const isSet = (name: string): boolean =>
    save.points.some(({ state }) => countIn(state.marks, name) > 0);
  const marks = await followMarks(finder, save.origins, isSet, renames);
  const variables = await followVariables(finder, save);

  const found = (at: Position): Found | undefined =>
    places.get(positionKey(at));
  function place<T extends Position>(at: T): T {
    const { file = at.file, index = -1, doubt } = found(at) ?? {};
    return { ...at, file, index: doubt === "gone" ? -1 : index };
  }

  /** A queued call whose `queue` was deleted is dropped. */
  function queued({ site, args }: PendingCall): PendingCall | [] {
    const op = story.scene(site.file)?.ops[site.index];
    if (op?.op !== "queue") return [];
    // Its arguments have not been written yet, so they are known only by the file that they are for.
    const given = Object.entries(args).map(([name, value]) => [
      name.replace(/^.*:/, () => `${op.target.file}:`),
      value,
    ]);
    return { site, target: op.target, args: Object.fromEntries(given) };
  }

  async function adaptOne(point: Checkpoint): Promise<Adapted> {
    const { state, fresh } = point;
    const defaults = new Set(fresh?.defaults);
    const lost: Loss[] = [];
    for (const name of variables.lost)
      if (!save.migrated?.has(name)) lost.push({ kind: "variable", name });
    for (const name of marks.lost)
      if (isSectionMark(name)) lost.push({ kind: "visits", name });
      else lost.push({ kind: "once", name: "" });

    function values(old: Values): Values {
      const given = Object.entries(old).filter(([it]) => !defaults.has(it));
      const now: Record<string, Value> = {};
      for (const [name, value] of renamedIn(variables, given)) {
        const variable = declarationOf(story, name);
        if (!variable) continue;
        const items = Array.isArray(value)
          ? value.filter((item) => fit(variable, [item]))
          : value;
        now[name] = fit(variable, items) ?? variable.default;
        if (!sameValue(now[name], value)) lost.push({ kind: "variable", name });
      }
      return now;
    }
    const screens = new Map<Screen, Screen>();
    for (const { screen } of [state, ...state.stack])
      if (screen)
        screens.set(screen, await fitScreen(screen, game, options, lost));
    const screen = (old: Screen): Screen => screens.get(old)!;
    const now = mapCheckpoint(point, { place, values, queued, screen });

    const { vars, stack } = now.state;
    const added = Object.keys(game.vars).filter(
      (it) => !Object.hasOwn(vars, it),
    );
    const start = { file: fresh?.usual ? game.start : state.at.file, index: 0 };
    const here = fresh ? start : found(state.at);
    const { file, index } = here ?? state.at;
    const isCallGone = stack.some(
      (it) => it.site.index < 0 || it.back?.index === -1,
    );
    const given = added.map((name) => [name, game.vars[name]!.default]);
    return {
      ...{ ...now, ...here, lost, added },
      cause: !here ? "line-gone" : isCallGone ? "call-gone" : undefined,
      doubtsCall: state.stack.some(({ site }) => found(site)?.doubt),
      state: {
        ...now.state,
        at: { file, index },
        vars: { ...Object.fromEntries(given), ...vars },
        marks: tallyOf(renamedIn(marks, countsOf(state.marks))),
      },
    };
  }

  const writes = new Map<string, string>();
  for (const [name, it] of renamedIn(variables, [...save.writes]))
    writes.set(name, UNKNOWN + it.replace(UNKNOWN, ""));
  const points = await Promise.all(save.points.map(adaptOne));
  return { points, writes, calls: new Map(), origins: marks.origins };
}
