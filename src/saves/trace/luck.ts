// Writes down draws, and gives a replay the ones that the player had.
import type { Draw, Hooks, PoolNames, Story } from "../../story/story.ts";
import type { Drawn } from "../format.ts";
import { fingerprintOf, optionDigest } from "../places/fingerprints.ts";
import { isList, type Ops } from "../places/order.ts";
import { pairOptions } from "./answers.ts";

/** It is told the draw as luck has it, the fingerprint of its op, and what its values stand for. */
type Decide = (draw: Draw, fingerprint: string, names?: PoolNames) => number;

/** Hooks that let `decide` give each draw its value. */
export function watchDraws(
  story: Story,
  decide: Decide,
): Required<Pick<Hooks, "draw" | "visit">> {
  let ops: Ops = [];
  let index = 0;
  return {
    visit(file, at) {
      ops = story.scene(file)!.ops;
      index = at;
    },
    draw(draw, among) {
      const op = ops[index];
      // A table draws at its start and in later steps, and all of it is one sequence.
      const fingerprint =
        op && op.op !== "table" ? fingerprintOf(ops, index).slice(-4) : "";
      if (!isList(op) || !Array.isArray(among))
        return decide(draw, fingerprint, among as PoolNames | undefined);
      const items = among.map((item) => optionDigest(ops, op, item));
      return decide(draw, fingerprint, {
        nameOf: (at) => items[at]!,
        find: (name) => pairOptions([name], items).get(0),
      });
    },
  };
}

/** The draws between one answer and the next. */
export class Luck {
  private story: Story;
  private left: readonly Drawn[];
  private hasDrawnAfresh = false;

  constructor(story: Story, drawn: readonly Drawn[]) {
    this.story = story;
    this.left = drawn;
  }

  /** Whether a new draw may have stood in for one of the player's. */
  get guessed(): boolean {
    return this.hasDrawnAfresh && this.left.length > 0;
  }

  /** For the attempts at one step, each of which starts from the same draws. */
  forStep(): () => Hooks {
    const { left } = this;
    return () => {
      this.left = left;
      return left.length > 0 ? watchDraws(this.story, this.take) : {};
    };
  }

  /** A renaming changes a draw's stream, and a rewording its op's fingerprint, so either will do. An item is known by itself. */
  private take: Decide = (draw, fingerprint, names) => {
    const { stream, low, high } = draw;
    for (const [at, old] of this.left.entries()) {
      const isSame =
        (old[0] === stream || (fingerprint && old[1] === fingerprint)) &&
        old[2] === low &&
        old[3] === high;
      const value = names ? names.find(old[5]) : isSame ? old[4] : undefined;
      if (value === undefined || value < low || value > high) continue;
      this.left = this.left.toSpliced(at, 1);
      return value;
    }
    this.hasDrawnAfresh = true;
    return draw.value;
  };
}
