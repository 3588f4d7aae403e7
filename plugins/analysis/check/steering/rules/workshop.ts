import { Simulator } from "../../simulation/simulator.ts";
import type { SteeringTools } from "../course.ts";
import type { Asked } from "./player.ts";
import type { Rule, Strategy } from "./strategy.ts";

/** What the searches for all the targets of a story share. How to stay alive is much the same whatever the aim. */
export class Workshop {
  /** Those that have brought some playthrough nearer. */
  readonly goodRules: Rule[] = [];
  /** Those that have come to some target, or were the first of their search to last to the end. */
  readonly examples: Strategy[] = [];
  /** That of the search in hand. It has a state for each turn, so only one is kept. */
  readonly log: Asked[] = [];
  readonly tools: SteeringTools;
  private made: Simulator | undefined;

  constructor(tools: SteeringTools) {
    this.tools = tools;
  }

  /** Most stories are settled before it is needed. */
  get simulator(): Simulator {
    const { survey, stretches, gauge } = this.tools;
    return (this.made ??= new Simulator(survey, stretches, gauge));
  }
}
