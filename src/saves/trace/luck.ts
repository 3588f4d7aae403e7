// Gives a replay in a changed story the draws that the player had.
import type { Branch } from "../../story/program.ts";
import type { Draw, Hooks, Story } from "../../story/story.ts";
import type { Drawn } from "../format.ts";
import { isList, type Ops } from "../places/flow.ts";
import { optionMark, printOf, short } from "../places/prints.ts";
import { pairOptions } from "./answers.ts";

type Watcher = Required<Pick<Hooks, "draw" | "visit">>;

/** Hooks that tell `onDraw` which op is drawing. */
function watchDraws(
  story: Story,
  onDraw: (
    draw: Draw,
    print: string,
    items: string[] | undefined,
    ops: Ops,
  ) => number,
): Watcher {
  let ops: Ops = [];
  let index = 0;
  return {
    visit(file, at) {
      ops = story.scene(file)!.ops;
      index = at;
    },
    draw(draw, among) {
      const op = ops[index];
      const items = isList(op)
        ? (among as readonly Branch[] | undefined)?.map((item) =>
            optionMark(ops, op, item),
          )
        : undefined;
      // A table draws at its start and in later steps, and all of it is one sequence.
      const print = op && op.op !== "table" ? short(printOf(ops, index)) : "";
      return onDraw(draw, print, items, ops);
    },
  };
}

/** Hooks that make a step draw these values again, and write each draw down in `notes`. */
export function noteDraws(
  story: Story,
  values: readonly number[],
  notes: Drawn[],
): Watcher {
  return watchDraws(story, ({ stream, low, high, ...draw }, print, items) => {
    const given = values[notes.length] ?? NaN;
    const value = given >= low && given <= high ? given : draw.value;
    notes.push([stream, print, low, high, value, items?.[value] ?? ""]);
    return value;
  });
}

interface Use {
  /** The recorded sequence that a drawing op follows, if any. */
  source?: Drawn[];
  /** How sure that is: see `closeness`. */
  closeness: number;
  used: number;
}

const sceneTexts = new WeakMap<Ops, string>();

/** The draws between one answer and the next. */
export class Luck {
  private story: Story;
  private sources = new Map<string, Drawn[]>();
  private uses = new Map<string, Use>();
  private attempt = this.uses;

  constructor(story: Story, drawn: readonly Drawn[]) {
    this.story = story;
    for (const draw of drawn) {
      const key = `${draw[0]} ${draw[1]}`;
      (this.sources.get(key) ?? this.sources.set(key, []).get(key)!).push(draw);
    }
  }

  /** For one attempt at a step. What it uses up counts only after `keep`. */
  hooks(): Hooks {
    if (this.sources.size === 0) return {};
    this.attempt = this.uses;
    return watchDraws(this.story, (draw, print, items, ops) => {
      if (this.attempt === this.uses) this.attempt = new Map(this.uses);
      const key = `${draw.stream} ${print}`;
      const use = this.attempt.get(key) ?? this.bestSource(draw, print, ops);
      this.attempt.set(key, { ...use, used: use.used + 1 });

      const recorded = use.source?.[use.used];
      if (!recorded) return draw.value;
      const item = items && pairOptions([recorded[5]], items).get(0);
      const value = item ?? recorded[4];
      return value >= draw.low && value <= draw.high ? value : draw.value;
    });
  }

  keep(): void {
    this.uses = this.attempt;
  }

  private bestSource(draw: Draw, print: string, ops: Ops): Use {
    let best: Use = { closeness: 0, used: 0 };
    for (const source of this.sources.values()) {
      const close = closeness(source[0]!, draw, print, ops);
      if (close <= best.closeness) continue;
      const taken = [...this.attempt.values()].some(
        (use) => use.source === source && use.closeness >= close,
      );
      if (!taken) best = { source, closeness: close, used: 0 };
    }
    return best;
  }
}

/** A stream is named by an id, which a renaming changes; the op's print changes with a rewording. Either will do. */
function closeness(
  [stream, oldPrint, low, high, , item]: Drawn,
  draw: Draw,
  print: string,
  ops: Ops,
): number {
  if (stream === draw.stream) return oldPrint === print ? 4 : 2;
  if (oldPrint === print) return print === "" ? 0 : 3;

  const isList = ops.some((op) => op?.op === "random" && op.id === draw.stream);
  if (item ? !isList : isList) return 0;
  if (!sceneTexts.has(ops)) sceneTexts.set(ops, JSON.stringify(ops));
  if (!oldPrint || sceneTexts.get(ops)!.includes(`"${stream}"`)) return 0;
  // The old draw is gone. One whose range keeps an end may be the same, rebalanced.
  return item ? 1 : (Number(low === draw.low) + Number(high === draw.high)) / 2;
}
