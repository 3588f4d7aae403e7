import { designOf, type Design } from "./design.ts";
import { diceFor, type Dice } from "./dice.ts";
import {
  estimatesOf,
  levelFor,
  roundNumber,
  type Estimates,
} from "./estimates.ts";
import { Features } from "./features.ts";
import { print, run, type Text } from "./markdown.ts";

/** Stands for a person in the shared date scene, whose parameter has this name. */
export const ANYONE = "who";

const WEEKDAY_SPELLINGS: Record<Design["weekdayForm"], string> = {
  function: "weekday(day)",
  inline: "(day - 1) % 7",
  variable: "dow",
};

/** The fractions of the best stat from which a condition asks for tier 1, 2 and 3. */
const TIER_FRACTIONS = [0.15, 0.33, 0.6];

/** A game being written. It spells each value in the game's own style, and notes what `game.yaml` must declare. */
export class Draft {
  readonly dice: Dice;
  readonly features: Features;
  readonly design: Design;
  readonly estimates: Estimates;
  /** Flags are members of one set, rather than a variable each. */
  readonly hasFlagSet: boolean;
  /** The stats for which the shop sells a handbook. */
  readonly handbooks: string[];
  /** The day of the week, from 0 to 6. */
  readonly weekday: string;
  /** The name of the map of stats, in a game that has one. */
  readonly statMap: string;

  readonly files: Record<string, string> = {};
  /** Entries of `game.yaml`, each as `name: value`. */
  readonly variables = new Set<string>();
  readonly characterVariables: string[] = [];
  readonly functions: string[] = [];
  /** The scenes of `events.md`. */
  readonly events: Text[] = [];
  /** Flags that the player can earn, for endings to ask for. */
  readonly feats: string[] = [];
  endingCount = 0;

  constructor(seed: number) {
    const dice = diceFor(seed);
    this.dice = dice;
    this.features = new Features(dice);
    this.design = designOf(dice, this.features);
    this.estimates = estimatesOf(this.design, dice);
    this.hasFlagSet = this.features.maybe("flag-set", 0.4);
    const { hasEquipment, hasLevels, stats, weekdayForm } = this.design;
    this.handbooks = hasEquipment ? dice.some(stats, dice.int(1, 3)) : [];
    this.weekday = WEEKDAY_SPELLINGS[weekdayForm];
    this.statMap = hasLevels ? "level" : "stats";
  }

  write(path: string, ...text: Text[]): void {
    this.files[path] = `${print(text)}\n`;
  }

  declare(name: string, definition: string | number): void {
    this.variables.add(`${name}: ${definition}`);
  }

  stat(name: string): string {
    return this.design.hasStatMap ? `${this.statMap}["${name}"]` : name;
  }

  grow(stat: string, amount: number | string): string {
    const target = this.design.hasLevels ? `xp["${stat}"]` : this.stat(stat);
    return `${target} += ${amount}`;
  }

  /** A value that the game keeps for each person. */
  personal(name: string, who: string): string {
    const spellings = {
      "love-map": who === ANYONE ? `${name}[${who}]` : `${name}["${who}"]`,
      "love-vars": `${who}_${name}`,
      "love-character-vars": `${who}.${name}`,
    };
    return spellings[this.design.loveForm];
  }

  love(who: string): string {
    return this.personal("love", who);
  }

  has(flag: string): string {
    return this.hasFlagSet ? `memories.has("${flag}")` : flag;
  }

  set(flag: string): string {
    if (this.hasFlagSet) return run(`add "${flag}" to memories`);
    this.declare(flag, "false");
    return run(`${flag} = true`);
  }

  end(name: string): string {
    this.endingCount += 1;
    return run(`ending ${name}`);
  }

  endIf(condition: string, name: string): string {
    return `${run(`if ${condition}`)} ${this.end(name)}`;
  }

  /** A threshold at a fraction of the best that one stat could reach. */
  statMark(fraction: number): number {
    const { mostPoints, pointsPerLevel, statCap, statStart } = this.estimates;
    if (this.design.hasLevels) {
      return Math.max(2, levelFor(mostPoints * fraction, pointsPerLevel));
    }
    const best = Math.min(mostPoints, statCap * 1.25);
    return Math.min(statCap, roundNumber(statStart + best * fraction));
  }

  loveMark(fraction: number): number {
    const { mostLove, loveCap } = this.estimates;
    return roundNumber(Math.min(mostLove, loveCap) * fraction);
  }

  /** The condition that a stat has come about this far, by its tier in a game that has tiers. */
  reaches(stat: string, fraction: number): string {
    const tier = TIER_FRACTIONS.filter((least) => fraction >= least).length;
    return this.design.hasTiers && tier > 0
      ? `tier(${this.stat(stat)}) >= ${tier}`
      : `${this.stat(stat)} >= ${this.statMark(fraction)}`;
  }

  loves(who: string, fraction: number): string {
    return `${this.love(who)} >= ${this.loveMark(fraction)}`;
  }
}
