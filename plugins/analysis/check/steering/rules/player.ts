// Plays a strategy in the simulator.
import { pathFrom, take } from "../../simulation/place.ts";
import type { Numbers } from "../../simulation/readings.ts";
import type { Simulator } from "../../simulation/simulator.ts";
import type { Course } from "../course.ts";
import { Answerer } from "./answerer.ts";
import type { Last, Score } from "./score.ts";
import type { Rule, Strategy } from "./strategy.ts";

/** A playthrough in progress. */
export interface Position {
  readonly node: number;
  readonly state: Numbers;
  /** How many answers have been given. */
  readonly turn: number;
}

export type Outcome = Position & Last;

/** A question of a playthrough, and its answer. */
export interface Asked extends Position {
  readonly time: number;
  readonly answer: number;
  /** The one that gave it. */
  readonly rule: Rule | undefined;
}

/** More answers than this at one time, or moves with no question, are taken to go in circles. */
const MAX_AT_ONCE = 150;
const MAX_UNASKED = 20_000;
/** The work of setting out, of an answer, and of noting one. */
const START_COST = 50;
const TURN_COST = 4;
const NOTE_COST = 8;

export class RulePlayer {
  readonly simulator: Simulator;
  /** By node: 1 where the target is out of reach. */
  readonly lost: Uint8Array;
  /** The node at which to stop. It is -1 where a guard is wanted too, as a later visit may come nearer. */
  readonly goal: number;
  private readonly score: Score;
  private readonly course: Course;

  constructor(course: Course, simulator: Simulator, score: Score) {
    this.course = course;
    this.simulator = simulator;
    this.score = score;
    this.goal = course.target.guard === 1 ? course.target.node : -1;
    this.lost = Uint8Array.from(simulator.places, (_, node) =>
      Number(!course.approach.has(node)),
    );
  }

  /** Up to the target, the end of the story, or the question after so many `turns`. It writes over the `log`, and uses its arrays again. */
  play(
    strategy: Strategy,
    start: Position,
    turns: number,
    log?: Asked[],
  ): Outcome {
    const { paths, meter } = this.simulator;
    const answerer = new Answerer(strategy.rules, this.lost, strategy.script);
    meter.work += START_COST;
    paths.streams.use(strategy.seed);
    return this.follow(answerer, start, turns, Infinity, log);
  }

  /** Under the seed that was last played. It also stops at the first question after the time `until`. */
  follow(
    answerer: Answerer,
    start: Position,
    turns: number,
    until: number,
    log?: Asked[],
  ): Outcome {
    const { score, lost, goal } = this;
    const { places, paths, meter } = this.simulator;
    const { linksAt } = score;
    const tested = this.course.condition.at;
    const state = start.state.slice();
    const copyCost = state.length / 10;
    const turnCost =
      TURN_COST + answerer.cost + (log ? NOTE_COST + copyCost : 0);
    let { node, turn } = start;
    let fork = node;
    let work = copyCost;
    let unasked = 0;
    let atOnce = 0;
    let time = -1;

    while (node !== goal && ++unasked < MAX_UNASKED) {
      const place = places[node]!;
      const { menu } = place;
      if (!lost[node]) fork = node;
      if (node === tested) score.test(state);
      if (linksAt[node]) score.pass(linksAt[node]!, state);
      let answer = -1;
      if (menu) {
        atOnce = state[paths.time] === time ? atOnce + 1 : 0;
        time = state[paths.time]!;
        if (turn >= turns || atOnce > MAX_AT_ONCE || lost[node]) break;
        if (time > until) break;
        answer = answerer.answerAt(menu, state, time, turn);
        work += turnCost;
      }
      if (answer >= 0) {
        if (log) {
          const copy = copied(state, log[turn]?.state);
          log[turn] = {
            node,
            state: copy,
            turn,
            time,
            answer,
            rule: answerer.rule,
          };
        }
        turn++;
        unasked = 0;
      }
      const path = answer < 0 ? pathFrom(place, state) : menu!.answers[answer];
      if (!path) break;
      take(path, state);
      work += place.cost;
      node = path.to;
    }
    if (log) log.length = turn;
    meter.work += work;
    return { node, state, turn, fork };
  }
}

function copied(state: Numbers, spare: Numbers | undefined): Numbers {
  if (spare?.length !== state.length) return state.slice();
  spare.set(state);
  return spare;
}
