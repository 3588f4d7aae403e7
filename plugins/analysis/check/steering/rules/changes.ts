// Random changes to a list of rules. The odds were set by trial, and none of them is critical.
import type { Lots } from "./lots.ts";
import type { Proposals } from "./proposals.ts";
import { ALWAYS, type Limit, type Rule } from "./strategy.ts";

export class RuleChanges {
  private readonly proposals: Proposals;
  private readonly lots: Lots;
  private readonly goodRules: readonly Rule[];

  constructor(proposals: Proposals, lots: Lots, goodRules: readonly Rule[]) {
    this.proposals = proposals;
    this.lots = lots;
    this.goodRules = goodRules;
  }

  /** Adds a rule for something that the playthrough lacks, often as the first or the last. */
  applyObvious(rules: readonly Rule[]): readonly Rule[] {
    const { lots, proposals } = this;
    const { unmet, log } = proposals.current;
    const need = lots.pick(unmet);
    if (!need) return this.applyOne(rules);
    const place = lots.pick([0, rules.length, lots.below(rules.length)])!;
    return rules.toSpliced(
      place,
      0,
      ...proposals.rulesFor(need, lots.pick(log)!),
    );
  }

  applyOne(rules: readonly Rule[]): readonly Rule[] {
    const { lots } = this;
    if (lots.chance(0.35 + 0.65 / (1 + rules.length))) {
      const places = rules.length + 1;
      const place = Math.min(lots.below(places), lots.below(2 * places));
      return rules.toSpliced(place, 0, ...this.newRules());
    }
    const at = lots.below(rules.length);
    const others = rules.toSpliced(at, 1);
    if (lots.chance(0.17)) return others;
    if (lots.chance(0.16))
      return others.toSpliced(lots.below(rules.length), 0, rules[at]!);
    return rules.with(at, { ...rules[at]!, ...this.revised(rules[at]!) });
  }

  private newRules(): Rule[] {
    const { lots, proposals } = this;
    const known = lots.chance(0.1) && lots.pick(this.goodRules);
    if (known) return [known];
    const question = proposals.anyQuestion();
    const span = lots.chance(0.3) && { [this.anyEnd()]: question.time };
    return proposals.rulesAt(question).map((rule) => ({ ...rule, ...span }));
  }

  private revised(rule: Rule): Partial<Rule> {
    const { lots, proposals } = this;
    const question = proposals.anyQuestion();
    if (lots.chance(0.09)) return { picks: proposals.trial(question).picks };
    if (lots.chance(0.25)) {
      const end = this.anyEnd();
      if (rule[end] === ALWAYS[end]) return { [end]: question.time };
      const by = lots.jump(proposals.current.log.at(-1)!.time / 2);
      return { [end]: lots.chance(0.2) ? ALWAYS[end] : rule[end] + by };
    }
    const limit = lots.pick(rule.limits);
    if (!limit || lots.chance(0.25))
      return { limits: [...rule.limits, ...proposals.anyLimit(question)] };
    const limits = rule.limits.filter((other) => other !== limit);
    if (lots.chance(0.17)) return { limits };
    const far = Math.abs(limit.read(question.state) - limit.value);
    return { limits: [...limits, this.nudged(limit, far)] };
  }

  /** By anything from a part of a turn to somewhat more than that far. */
  private nudged(limit: Limit, far: number): Limit {
    const fine = Math.min(limit.step / 2, 1);
    const by = fine * this.lots.jump((far + 3 * limit.step) / fine);
    return { ...limit, value: limit.value + by };
  }

  private anyEnd(): keyof typeof ALWAYS {
    return this.lots.chance(0.5) ? "from" : "until";
  }
}
