// One case of the property: a random story, route, save point and patch.
import assert from "node:assert/strict";
import { hasErrors } from "../../../plugins/compiler/diagnostics/diagnostic.ts";
import { projectFromSources } from "../../../plugins/compiler/load/from-sources.ts";
import { storyOf } from "../../../plugins/compiler/project/project.ts";
import { capture } from "../../../src/saves/trace/capture.ts";
import { encode } from "../../../src/saves/codec.ts";
import { loadText } from "../../../src/saves/load/load.ts";
import { record } from "../../../src/saves/trace/trace.ts";
import { Playthrough } from "../../../src/story/playthrough.ts";
import { begin, type State } from "../../../src/story/state.ts";
import { ADVANCE } from "../../../src/story/step.ts";
import { countIn } from "../../../src/story/tally.ts";
import { seeded } from "../../support/seeded.ts";
import { bodiesOf, randomEdit } from "./random-edits.ts";
import {
  addressOf,
  randomStory,
  render,
  type Block,
  type Model,
} from "./random-story.ts";

function compile(model: Model) {
  const { sources, uids } = render(model);
  const project = projectFromSources(sources);
  assert.ok(
    !hasErrors(project.diagnostics),
    JSON.stringify(project.diagnostics),
  );
  const uidOf = ({ at }: State) =>
    uids.get(`${at.file}:${project.scenes.get(at.file)!.lines[at.index]}`);
  return { story: storyOf(project), sources, uidOf, uids };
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

export async function patchTrial(seed: number) {
  const random = seeded(seed);
  const model = randomStory(random);
  const before = compile(model);
  const game = new Playthrough(
    before.story,
    begin(before.story.game, { seed }),
  );
  game.subscribe((commit) => record(commit, game.story));
  for (let left = random.int(1, random.pick([15, 60, 600])); left > 0; left--) {
    const { rest, steps } = game.state;
    const option = rest.type === "choice" && random.pick(rest.options);
    game.send(option ? { type: "choose", id: option.id } : ADVANCE);
    if (game.state.rest.type !== "ending") continue;
    game.rewind(Math.max(steps - random.int(0, 30), 1));
    break;
  }
  const saved = before.uidOf(game.state)!;
  const text = encode(capture(game));
  const { body, at } = findLine(model, saved)!;
  const savedText = textOf(body[at]);
  const neighbours = body.slice(Math.max(at - 1, 0), at + 2);
  const visitsIn = ({ marks }: State) =>
    model.sections.map((section) => countIn(marks, addressOf(section))).join();
  const visits = visitsIn(game.state);
  const oldUids = model.uids;

  const edits = Array.from({ length: random.int(1, 6) }, () =>
    randomEdit(model, random, saved),
  );
  const after = compile(model);
  const loaded = await loadText(text, after.story);
  const exists = [...after.uids.values()].includes(saved);
  const trial = { seed, edits, exists, before, after, game, loaded };
  if (loaded.outcome === "refused")
    return { ...trial, right: false, silentlyWrong: false };

  const { state } = loaded.history.at(-1)!;
  const sameVars = Object.entries(game.state.vars).every(
    ([name, value]) => state.vars[name] === value,
  );
  const uid = after.uidOf(state);
  // The same words, written anew in the saved line's branch or standing right beside it, are that line to any reader.
  const landed = findLine(model, uid);
  const block = landed?.body[landed.at];
  const isCopy =
    landed?.body === body &&
    textOf(block!) === savedText &&
    (uid! >= oldUids || neighbours.includes(block!));
  // Moving a line across a command is the one edit here that changes what the variables should be.
  const rightVars =
    sameVars || (edits.includes("move") && loaded.changed.length > 0);
  const right =
    (uid === saved || isCopy) &&
    rightVars &&
    (visitsIn(state) === visits || loaded.changed.length > 0) &&
    state.stack.length === game.state.stack.length;

  // What was loaded must itself save and load, backlog and all.
  const again = await loadText(
    encode(capture({ story: after.story, history: loaded.history })),
    after.story,
  );
  assert.ok(
    again.outcome === "resumed" && again.by === "snapshot",
    `seed ${seed}`,
  );
  assert.deepEqual(
    again.history.at(-1)!.state.vars,
    state.vars,
    `seed ${seed}`,
  );
  assert.deepEqual(
    again.history.at(-1)!.state.rest,
    state.rest,
    `seed ${seed}`,
  );
  assert.equal(again.history.length, loaded.history.length, `seed ${seed}`);

  const told = loaded.outcome === "moved" || loaded.outcome === "earlier";
  return { ...trial, right, silentlyWrong: !right && !told };
}

export async function patchTrials(first: number, count: number) {
  const totals = {
    exists: 0,
    right: 0,
    silentlyWrong: [] as number[],
    missed: [] as number[],
  };
  const outcomes: Record<string, number> = {};
  for (let seed = first; seed < first + count; seed++) {
    const { exists, right, silentlyWrong, loaded } = await patchTrial(seed);
    const name =
      "by" in loaded ? `${loaded.outcome} by ${loaded.by}` : "refused";
    outcomes[name] = (outcomes[name] ?? 0) + 1;
    totals.exists += Number(exists);
    totals.right += Number(exists && right);
    if (silentlyWrong) totals.silentlyWrong.push(seed);
    else if (exists && !right) totals.missed.push(seed);
  }
  return { ...totals, outcomes };
}
