import { designOf, type Design } from "./design.ts";
import { diceFor, type Dice } from "./dice.ts";
import { estimatesOf, roundNumber, type Estimates } from "./estimates.ts";
import { run } from "./markdown.ts";

/** A game being written. It spells each value in the game's own style, and notes what `game.yaml` must declare. */
export class Draft {
  readonly dice: Dice;
  readonly design: Design;
  readonly estimates: Estimates;
  readonly vars: Record<string, unknown> = {};
  readonly functions: Record<string, string> = {};
  readonly endings = new Set<string>();
  /** Conditions that hold once the player has won or bought something, for endings to ask for. */
  readonly feats: string[] = [];
  /** The range of each value that the story has to clamp by itself. */
  readonly ranges = new Map<string, [number, number]>();

  constructor(seed: number) {
    this.dice = diceFor(seed);
    this.design = designOf(this.dice);
    this.estimates = estimatesOf(this.design, this.dice);
  }

  stat(name: string): string {
    return this.design.style.stats === "map" ? `stats["${name}"]` : name;
  }

  love(who: string): string {
    const spellings = {
      variables: `${who}_love`,
      character: `${who}.love`,
      map: `love["${who}"]`,
    };
    return spellings[this.design.style.love];
  }

  has(flag: string): string {
    if (this.design.style.flags === "set") {
      this.vars.flags = [];
      return `flags.has("${flag}")`;
    }
    this.vars[flag] = false;
    return flag;
  }

  set(flag: string): string {
    const name = this.has(flag);
    return run(name === flag ? `${flag} = true` : `add "${flag}" to flags`);
  }

  add(target: string, amount: number | string): string {
    const isLoss = typeof amount === "number" && amount < 0;
    const [sign, size] = isLoss ? ["-", -amount] : ["+", amount];
    const range = this.ranges.get(target);
    return range && this.design.style.clamp === "assigned"
      ? run(`${target} = clamp(${target} ${sign} ${size}, ${range.join(", ")})`)
      : run(`${target} ${sign}= ${size}`);
  }

  /** The expression itself, or a call of it in a game that names its formulas. */
  formula(name: string, expression: string): string {
    if (!this.design.style.hasFunctions) return `(${expression})`;
    this.functions[`${name}()`] = expression;
    return `${name}()`;
  }

  end(name: string): string {
    this.endings.add(name);
    return run(`ending ${name}`);
  }

  /** A threshold at a fraction of the best that each of `among` stats, trained together, could reach. */
  statMark(fraction: number, among = 1): number {
    const { start, hasDecay, days } = this.design;
    const { points, statCap = Infinity } = this.estimates;
    const gained = points / among;
    const kept = Math.max(gained / 2, gained - (hasDecay ? days / 7 : 0));
    return Math.min(
      statCap,
      roundNumber(start + Math.min(kept, statCap - start) * fraction),
    );
  }

  loveMark(fraction: number, among = 1): number {
    const { love, loveCap = Infinity } = this.estimates;
    return roundNumber(Math.min(love / among, loveCap) * fraction);
  }
}
