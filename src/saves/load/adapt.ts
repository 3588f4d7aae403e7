// Moves a save's states into a changed story: their places, calls, variables, marks and screens.
import type { Rename } from "../../story/program.ts";
import type { Screen } from "../../story/screen.ts";
import type { PendingCall, Position } from "../../story/state.ts";
import type { Story } from "../../story/story.ts";
import { countIn, countsOf, tallyOf } from "../../story/tally.ts";
import { fit, own, type Variable } from "../../story/values.ts";
import type { Checkpoint } from "../format.ts";
import { followMarks } from "../marks/follow-marks.ts";
import { isSectionMark } from "../marks/origins.ts";
import { positionKey } from "../places/anchor.ts";
import type { Found } from "../places/choose-place.ts";
import { Finder } from "../places/finder.ts";
import type { Followed } from "../places/matching.ts";
import { sameValue, type Notes, type Values } from "../trace/checkpoint.ts";
import { UNKNOWN } from "../trace/writes.ts";
import { fitScreen } from "./fit-screen.ts";
import { fileOf, followVariables } from "./follow-variables.ts";
import { mapCheckpoint, type Opened } from "./opened.ts";
import type { Cause, LoadOptions, Loss } from "./outcome.ts";

/** Not yet settled. With a `cause` its place or its calls are wrong, and it cannot be played. */
export interface Adapted
  extends Checkpoint, Partial<Pick<Found, "match" | "crossed">> {
  cause?: Cause;
  /** One of its calls may have been taken for another. */
  doubtsCall?: boolean;
  lost: Loss[];
  /** The variables of game.yaml that the save did not have. */
  added: string[];
}

export function declarationOf(
  story: Story,
  name: string,
): Variable | undefined {
  return own(
    (fileOf(name) ? story.scene(fileOf(name)) : story.game)?.vars,
    name,
  );
}

function renamedIn<T>(
  { names }: Followed,
  entries: [string, T][],
): [string, T][] {
  return entries.flatMap(([old, value]): [string, T][] => {
    const name = names.has(old) ? names.get(old) : old;
    return name === undefined ? [] : [[name, value]];
  });
}

/** The snapshot, then the bases. */
export async function adapt(
  save: Opened,
  story: Story,
  renames: readonly Rename[],
  options: LoadOptions,
): Promise<{ points: Adapted[]; notes: Notes }> {
  const finder = new Finder(story);
  const points = [save.snapshot, ...save.bases];
  // The replay would ask for these one after another.
  const played = [...points.map(({ state }) => state.at), ...save.events];
  await Promise.all(played.map(({ file }) => file && finder.scene(file)));

  // These have the most neighbours, so they tell best what a file has been renamed to.
  const places = new Map<string, Found | undefined>();
  for (const anchor of points.flatMap(({ anchors }) => anchors))
    if (!places.has(positionKey(anchor)))
      places.set(positionKey(anchor), await finder.find(anchor));
  const isSet = (name: string): boolean =>
    points.some(({ state }) => countIn(state.marks, name) > 0);
  const marks = await followMarks(finder, save.origins, isSet, renames);
  const variables = await followVariables(finder, save);

  async function adaptOne(point: Checkpoint): Promise<Adapted> {
    const { state, fresh } = point;
    const lost: Loss[] = [];
    for (const name of variables.lost)
      if (name in state.vars && !save.migrated?.has(name))
        lost.push({ kind: "variable", name });
    for (const name of marks.lost.filter((it) => countIn(state.marks, it)))
      lost.push(
        isSectionMark(name)
          ? { kind: "visits", name }
          : { kind: "once", name: "" },
      );

    function values(old: Values): Values {
      const entries = renamedIn(variables, Object.entries(old)).flatMap(
        ([name, value]) => {
          const variable = declarationOf(story, name);
          if (!variable) return [];
          const items = Array.isArray(value)
            ? value.filter((item) => fit(variable, [item]))
            : value;
          const fitted = fit(variable, items) ?? variable.default;
          if (!sameValue(fitted, value)) lost.push({ kind: "variable", name });
          return [[name, fitted]];
        },
      );
      return Object.fromEntries(entries);
    }
    function place<T extends Position>(at: T): T {
      const { file, index, match } = places.get(positionKey(at)) ?? {};
      return match && match !== "gone"
        ? { ...at, file, index }
        : { ...at, index: -1 };
    }
    /** A queued call whose `queue` was deleted is dropped. */
    function queued({ site, args }: PendingCall): PendingCall[] {
      const op = story.scene(site.file)?.ops[site.index];
      if (op?.op !== "queue") return [];
      // Its arguments have not been written yet, so they are known only by the file that they are for.
      const given = Object.entries(args).map(([name, value]) => [
        name.replace(/^.*:/, () => `${op.target.file}:`),
        value,
      ]);
      return [{ site, target: op.target, args: Object.fromEntries(given) }];
    }
    const screens = new Map<Screen | undefined, Screen>();
    for (const { screen } of [state, ...state.stack])
      if (screen)
        screens.set(screen, await fitScreen(screen, story.game, options, lost));

    const given = Object.entries(state.vars).filter(
      ([name]) => !fresh?.defaults.includes(name),
    );
    const { state: now, ...others } = mapCheckpoint(
      { ...point, state: { ...state, vars: Object.fromEntries(given) } },
      { place, values, queued, screen: (old) => screens.get(old)! },
    );
    const added = Object.keys(story.game.vars).filter(
      (name) => !Object.hasOwn(now.vars, name),
    );
    const defaults = added.map((name) => [
      name,
      story.game.vars[name]!.default,
    ]);
    const start = fresh?.usual ? story.game.start : state.at.file;
    const here = fresh
      ? { file: start, index: 0, match: "same" as const }
      : places.get(positionKey(state.at));
    const { file, index } = here ?? state.at;
    const isCallGone = now.stack.some(
      ({ site, back }) => site.index < 0 || back?.index === -1,
    );
    return {
      ...{ ...others, ...here, lost, added },
      cause: !here ? "line-gone" : isCallGone ? "call-gone" : undefined,
      doubtsCall: state.stack.some(
        ({ site }) => places.get(positionKey(site))?.match === "likely",
      ),
      state: {
        ...now,
        at: { file, index },
        vars: { ...Object.fromEntries(defaults), ...now.vars },
        marks: tallyOf(renamedIn(marks, countsOf(state.marks))),
      },
    };
  }

  const writes = new Map<string, string>();
  for (const [name, it] of renamedIn(variables, [...save.writes]))
    writes.set(name, UNKNOWN + it.replace(UNKNOWN, ""));
  const notes = { calls: new Map(), origins: marks.origins, writes };
  return { points: await Promise.all(points.map(adaptOne)), notes };
}
