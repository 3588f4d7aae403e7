// One case of the property: a random story and route, then one patch or several, with more play between them.
// What is right comes from the model that the story was written from, and never from the code under test.
import assert from "node:assert/strict";
import { loadOptions } from "../../../plugins/analysis/saves/load-options.ts";
import { hasErrors } from "../../../plugins/compiler/diagnostics/diagnostic.ts";
import { projectFromSources } from "../../../plugins/compiler/load/from-sources.ts";
import { storyOf } from "../../../plugins/compiler/project/project.ts";
import { encode } from "../../../src/saves/codec.ts";
import { loadText } from "../../../src/saves/load/load.ts";
import type { Resumed } from "../../../src/saves/load/outcome.ts";
import { capture } from "../../../src/saves/trace/capture.ts";
import { record } from "../../../src/saves/trace/trace.ts";
import { Playthrough, type Moment } from "../../../src/story/playthrough.ts";
import { begin, type State } from "../../../src/story/state.ts";
import { ADVANCE } from "../../../src/story/step.ts";
import { countIn } from "../../../src/story/tally.ts";
import { seeded, type Random } from "../../support/seeded.ts";
import { randomEdit } from "./random-edits.ts";
import {
  addressOf,
  bodiesOf,
  fullName,
  randomStory,
  render,
  type Block,
  type Model,
} from "./random-story.ts";

/** Something that a player has, by what it is in the model: its value, and its name in that release. */
type Facts = Map<unknown, { value: unknown; name: string }>;

function release(model: Model) {
  const { sources, uids, options } = render(model);
  const project = projectFromSources(sources);
  assert.ok(
    !hasErrors(project.diagnostics),
    JSON.stringify(project.diagnostics),
  );
  const uidOf = ({ at }: State) =>
    uids.get(`${at.file}:${project.scenes.get(at.file)!.lines[at.index]}`);

  const onceIds = new Map<unknown, string>();
  for (const [file, { scene, lines }] of project.scenes)
    scene.ops.forEach((op, index) => {
      if (op.op === "once")
        onceIds.set(uids.get(`${file}:${lines[index]}`), op.id);
      for (const { once, id, to } of op.op === "choice" ? op.options : [])
        if (once) onceIds.set(options.get(`${file}:${lines[to]}`), id);
    });
  const variables = model.vars.map(
    (it) => [it, fullName(model, it), it.deleted] as const,
  );
  const sections = model.sections.map((it) => [it, addressOf(it)] as const);
  const backgrounds = [...model.backgrounds];

  function factsOf({ vars, marks, screen }: State): Facts {
    const facts: Facts = new Map();
    for (const [it, name, deleted] of variables)
      facts.set(it, { name, value: deleted ? 0 : (vars[name] ?? 0) });
    for (const [it, name] of sections)
      facts.set(it, { name, value: countIn(marks, name) });
    for (const [uid, id] of onceIds)
      facts.set(uid, { name: "once", value: countIn(marks, id) });
    const name = screen.background?.name ?? "";
    return facts.set("background", {
      name: `backgrounds/${name}`,
      value: backgrounds.indexOf(name),
    });
  }
  const exists = (uid?: number) => [...uids.values()].includes(uid!);
  return {
    story: storyOf(project),
    options: loadOptions(project),
    sources,
    uidOf,
    exists,
    factsOf,
  };
}
type Release = ReturnType<typeof release>;

function playOn(
  { story }: Release,
  history: Moment[],
  steps: number,
  random: Random,
) {
  const game = new Playthrough(story, history[0].state);
  game.restore(history);
  game.subscribe((commit) => record(commit, story));
  while (steps-- > 0) {
    const { rest, steps: taken } = game.state;
    const option = rest.type === "choice" && random.pick(rest.options);
    game.send(option ? { type: "choose", id: option.id } : ADVANCE);
    if (game.state.rest.type !== "ending") continue;
    game.rewind(
      Math.max(taken - random.int(0, 30), game.history[0].state.steps, 1),
    );
    break;
  }
  return game;
}

const findLine = (model: Model, uid?: number) => {
  for (const body of bodiesOf(model)) {
    const at = body.findIndex((it) => "uid" in it && it.uid === uid);
    if (at >= 0) return { body, at };
  }
};
const textOf = (block: Block) =>
  "text" in block
    ? block.text
    : "items" in block &&
      block.items
        .map(({ text }) => text)
        .sort()
        .join();

/** What was loaded must itself save and load, backlog and all. */
async function assertSavesAgain(
  { story }: Release,
  { history }: Resumed,
  seed: number,
) {
  const again = await loadText(encode(capture({ story, history })), story);
  assert.ok(
    again.outcome === "resumed" && again.by === "snapshot",
    `seed ${seed}`,
  );
  const essence = (moments: Moment[]) => [
    moments.length,
    moments.at(-1)!.state.vars,
    moments.at(-1)!.state.rest,
  ];
  assert.deepEqual(essence(again.history), essence(history), `seed ${seed}`);
}

/** Saves the game, patches the model, and judges the load. */
async function patch(
  model: Model,
  before: Release,
  game: Playthrough,
  random: Random,
) {
  const saved = before.uidOf(game.state)!;
  const text = encode(capture(game));
  const { body, at } = findLine(model, saved)!;
  const savedText = textOf(body[at]);
  const neighbours = body.slice(Math.max(at - 1, 0), at + 2);
  const oldUids = model.uids;
  model.hasUndeclared = false;

  // A thing may be renamed twice, and named by what it was called in between.
  const background = model.backgrounds.indexOf(
    game.state.screen.background?.name ?? "",
  );
  const aliases = new Map<unknown, string[]>();
  const edits = Array.from({ length: random.int(1, 6) }, () => {
    for (const it of model.vars)
      aliases.set(it, [...(aliases.get(it) ?? []), fullName(model, it)]);
    const name = `backgrounds/${model.backgrounds[background]}`;
    aliases.set("background", [...(aliases.get("background") ?? []), name]);
    return randomEdit(model, random, saved);
  });
  const after = release(model);
  const loaded = await loadText(text, after.story, after.options);
  const trial = {
    edits,
    exists: after.exists(saved),
    before,
    after,
    game,
    loaded,
  };
  if (loaded.outcome === "refused")
    return { ...trial, onLine: false, whole: false, untold: [] };

  const { state } = loaded.history.at(-1)!;
  const uid = after.uidOf(state);
  // The same words, written anew in the saved line's branch or standing right beside it, are that line to any reader.
  const landed = findLine(model, uid);
  const block = landed?.body[landed.at];
  const isCopy =
    landed?.body === body &&
    textOf(block!) === savedText &&
    (uid! >= oldUids || neighbours.includes(block!));
  const onLine =
    (uid === saved || isCopy) && state.stack.length === game.state.stack.length;
  const isToldMoved =
    loaded.outcome === "moved" || loaded.outcome === "earlier";
  if (!onLine)
    return {
      ...trial,
      onLine,
      whole: false,
      untold: isToldMoved ? [] : ["line"],
    };

  // Moving a line across a command is the one edit here that changes what should have happened before it.
  const mayDiffer = edits.includes("move");
  const now = after.factsOf(state);
  const named = [
    ...loaded.changed,
    ...loaded.lost.flatMap(({ kind, name }) => [kind, name]),
  ];
  const untold: string[] = [];
  let whole = true;
  for (const [thing, { name, value }] of before.factsOf(game.state)) {
    const fact = now.get(thing);
    if (!fact || fact.value === value) continue;
    // Such a line has also passed a background or a `once`, and that is no loss.
    if (
      mayDiffer &&
      (thing === "background"
        ? fact.value !== -1 || loaded.by === "replay"
        : name === "once" && value === 0)
    )
      continue;
    const names = [name, fact.name, ...(aliases.get(thing) ?? [])];
    if (!names.some((it) => named.includes(it))) untold.push(name);
    const isMeant =
      mayDiffer ||
      thing === "background" ||
      (thing as { deleted?: true }).deleted;
    if (!isMeant) whole = false;
  }
  const hadBacklog =
    game.history.filter((it) => it.state.rest.type !== "start").length > 1;
  if (
    hadBacklog &&
    loaded.by !== "replay" &&
    loaded.history.length === 1 &&
    !named.includes("backlog")
  )
    untold.push("backlog");
  return { ...trial, onLine, whole, untold };
}

/** One result for each patch. */
export async function patchTrial(seed: number) {
  const random = seeded(seed);
  const model = randomStory(random);
  let current = release(model);
  let history: Moment[] = [{ state: begin(current.story.game, { seed }) }];
  const results = [];
  for (let left = random.pick([1, 1, 2, 3]); left > 0; left--) {
    const steps =
      results.length > 0
        ? random.pick([0, 3, 30])
        : random.int(1, random.pick([15, 60, 600]));
    const game = playOn(current, history, steps, random);
    if (current.uidOf(game.state) === undefined) break;
    const result = await patch(model, current, game, random);
    results.push(result);
    if (result.loaded.outcome === "refused") break;
    await assertSavesAgain(result.after, result.loaded, seed);
    [current, history] = [result.after, result.loaded.history];
  }
  return results;
}

export async function patchTrials(first: number, count: number) {
  const totals = {
    patches: 0,
    exists: 0,
    onLine: 0,
    right: 0,
    needlessWarnings: 0,
    silentlyWrong: [] as number[],
    missed: [] as number[],
  };
  const outcomes: Record<string, number> = {};
  for (let seed = first; seed < first + count; seed++) {
    for (const { exists, onLine, whole, untold, loaded } of await patchTrial(
      seed,
    )) {
      const name =
        "by" in loaded ? `${loaded.outcome} by ${loaded.by}` : "refused";
      outcomes[name] = (outcomes[name] ?? 0) + 1;
      totals.patches++;
      totals.exists += Number(exists);
      totals.onLine += Number(exists && onLine);
      totals.right += Number(exists && whole);
      totals.needlessWarnings += Number(onLine && loaded.outcome === "moved");
      if (untold.length > 0) totals.silentlyWrong.push(seed);
      else if (exists && !whole) totals.missed.push(seed);
    }
  }
  return { ...totals, outcomes };
}
