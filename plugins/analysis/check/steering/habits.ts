// Looking ahead is most of the work, so in a long game a player with time to spare often just answers as last time.
import type { Block } from "../model/blocks.ts";
import type { Node, Way } from "../proof/graph.ts";
import type { PlayState } from "../search/play-state.ts";
import type { Gauge } from "../mechanics/gauge.ts";
import type { Aim, Plan } from "./plan.ts";

/** How many times an answer is repeated: with nothing left to do, and in a long game with much left. */
const WHEN_DONE = 12;
const WHEN_FAR = 2;
/** In turns. */
const LONG_GAME = 400;
const FAR = 8;
const SPARE = 1;

interface Habit {
  readonly to: Node;
  /** How many more times it may be repeated. */
  left: number;
}

export class Habits {
  private readonly gauge: Gauge;
  private readonly isLong: boolean;
  private readonly byMenu = new Map<Block, Habit>();
  private readonly circles = new Map<
    Block,
    { situation: string; tried: Node[] }
  >();
  /** How many repeats the state last asked about allows. */
  private allowed = 0;

  constructor(gauge: Gauge, { length, pace }: Plan) {
    this.gauge = gauge;
    this.isLong = length * pace > LONG_GAME;
  }

  /** Less those that came back to this menu with nothing changed in the player's `situation`, unless all have. */
  untried<Option extends Way>(
    { block, rest }: PlayState,
    options: readonly Option[],
    situation: string,
  ): readonly Option[] {
    const known = this.circles.get(block);
    const last = this.byMenu.get(block)?.to;
    const isSame = known?.situation === situation && rest!.type === "choice";
    const tried = isSame && last ? [...known.tried, last] : [];
    const left = options.filter(({ to }) => !tried.includes(to));
    this.circles.set(block, { situation, tried: left.length > 0 ? tried : [] });
    return left.length > 0 ? left : options;
  }

  /** The option to take unweighed, if there is one. The gauge must hold the state. */
  at<Option extends Way>(
    { block, rest }: PlayState,
    options: readonly Option[],
    aims: readonly Aim[],
  ): Option | undefined {
    const habit = this.byMenu.get(block);
    this.allowed = rest!.type === "choice" ? this.repeatsFor(aims) : 0;
    if (!habit || this.allowed === 0 || habit.left-- <= 0) return undefined;
    return options.find(({ to }) => to === habit.to);
  }

  /** Hears the option that was then chosen by looking ahead. */
  form({ block }: PlayState, { to }: Way): void {
    this.byMenu.set(block, { to, left: this.allowed });
  }

  private repeatsFor(aims: readonly Aim[]): number {
    const { gauge } = this;
    let repeats = WHEN_DONE;
    for (const { atom, shared, margin, serves } of aims) {
      if (serves && gauge.turnsTo(serves) <= 0) continue;
      const turns = gauge.turnsTo(atom);
      const isKept = !shared && !gauge.scaleOf(atom).isMilestone;
      if (turns + (isKept ? margin + SPARE : 0) <= 0) continue;
      const isUrgent = isKept || (shared && turns < FAR);
      if (isUrgent || !this.isLong) return 0;
      repeats = WHEN_FAR;
    }
    return repeats;
  }
}
