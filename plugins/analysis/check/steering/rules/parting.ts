// Finds where a change of rules first tells, so that what came before need not be played again.
import { Answerer } from "./answerer.ts";
import type { Asked, Position, RulePlayer } from "./player.ts";
import type { Rule } from "./strategy.ts";

/** The first question of the time at which the `rules` answer otherwise than the `old` ones did. Nothing if they never do. */
export function partingFrom(
  { simulator, lost }: RulePlayer,
  log: readonly Asked[],
  old: readonly Rule[],
  rules: readonly Rule[],
): Position | undefined {
  // Only a rule that is new, gone or moved can make a difference.
  const kept = old.filter((rule) => rules.includes(rule));
  const unmoved = rules
    .filter((rule) => kept.includes(rule))
    .filter((rule, at) => rule === kept[at]);
  const gone = old.filter((rule) => !unmoved.includes(rule));
  const fresh = new Answerer(
    rules.filter((rule) => !unmoved.includes(rule)),
    lost,
  );
  const whole = new Answerer(rules, lost);

  const parting = log.find(({ node, state, time, rule, answer }) => {
    const menu = simulator.places[node]!.menu!;
    simulator.meter.work += 2;
    const mayDiffer =
      (rule && gone.includes(rule)) || fresh.rulingAt(menu, state, time);
    return (
      mayDiffer && whole.rulingAt(menu, state, time)?.pick.answer !== answer
    );
  });
  return parting && log.find(({ time }) => time === parting.time);
}
