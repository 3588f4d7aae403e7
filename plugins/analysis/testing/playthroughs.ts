import { endingBlocks, routeTo } from "../check/endings.ts";
import { explore } from "../check/explore.ts";
import type { Block } from "../check/model/blocks.ts";
import { replay, type Replay, type Route } from "../check/replay.ts";
import { answersAt } from "../check/search/answers.ts";
import type { PlayState } from "../check/search/play-state.ts";
import type { Survey } from "../check/search/survey.ts";
import { wordsOf } from "../check/words.ts";
import { StoryError } from "../headless/player.ts";
import {
  placeOf,
  stopsPlay,
  type Project,
} from "../../compiler/project/project.ts";

export interface Playthrough extends Route {
  /** Unique, and the same on every machine, so that shards agree. */
  title: string;
  /** Absent when the route stops at an option. */
  ending?: string;
}

/** A playthrough stops when it has gone this many blocks without a new option. */
const MAX_IDLE = 2000;

/** The checker's route to each ending, and enough others to pick each option that it found a way to. */
export async function planPlaythroughs(
  project: Project,
): Promise<Playthrough[]> {
  const errors = project.diagnostics.filter(stopsPlay);
  if (errors.length > 0) throw new StoryError(errors);
  const survey = await explore(project);
  const { model, witnesses } = survey;
  const plan: Playthrough[] = [];
  const passed = new Set<Block>();
  const add = (
    title: string,
    played: Replay | undefined,
    ending?: string,
  ): void => {
    if (!played) return;
    plan.push({ title, ending, ...played.route });
    for (const block of played.blocks) passed.add(block);
  };
  for (const [id, blocks] of endingBlocks(survey))
    add(`ending ${id}`, routeTo(survey, id, blocks), id);

  const bodies = model.blocks.all.flatMap((block) =>
    block.kind === "ops" && block.op?.op === "choice"
      ? block.op.options.flatMap((option) => {
          const state = witnesses[model.blocks.after(block, option.to).id];
          return state ? [{ option, state }] : [];
        })
      : [],
  );
  for (const { option, state } of bodies.sort(
    (a, b) => a.state.ops - b.state.ops,
  )) {
    if (passed.has(state.block)) continue;
    const { file, line } = placeOf(state.block.scene, option.to);
    const text = option.else ? "else" : wordsOf(option.text, "…");
    const played =
      replay(model, extend(survey, state, passed)) ?? replay(model, state);
    add(`options from ${file}:${line}: ${text}`, played);
  }
  return plan;
}

/** Plays on, taking options that no other playthrough has. Gives the state on the last of those. */
function extend(
  survey: Survey,
  start: PlayState,
  passed: ReadonlySet<Block>,
): PlayState {
  const taken = new Map<Block, number>();
  const isNew = ({ block }: PlayState): boolean =>
    block.kind === "ops" &&
    block.scene.scene.ops[block.first]!.op === "branch" &&
    !taken.has(block) &&
    !passed.has(block);
  const weariness = (state: PlayState): number =>
    isNew(state) ? -1 : (taken.get(state.block) ?? 0);

  let last = start;
  let state: PlayState | undefined = start;
  for (let idle = 0; state && idle < MAX_IDLE; idle++) {
    const from: PlayState = state;
    if (from.rest) {
      state = answersAt(survey.model, from)
        .inputs.flatMap((input) => survey.move(from, input) ?? [])
        .sort((a, b) => weariness(a) - weariness(b))[0];
      if (state && isNew(state)) [last, idle] = [state, 0];
    } else {
      taken.set(from.block, (taken.get(from.block) ?? 0) + 1);
      state = survey.move(from);
    }
  }
  return last;
}
