import type { Draft } from "./draft.ts";
import { roundNumber } from "./estimates.ts";
import { option, run, type Text } from "./markdown.ts";

export function shop(draft: Draft): Text {
  const { design, dice, estimates } = draft;
  const wares = design.items.map((item) => {
    const price = roundNumber((estimates.money * dice.int(2, 12)) / 100);
    const owned = draft.has(`owns_${item}`);
    draft.feats.push(owned);
    return option(
      `${run(`if money >= ${price} and not ${owned}`)} The ${item}, for ${price}`,
      draft.add("money", -price),
      draft.set(`owns_${item}`),
      draft.add(
        draft.stat(dice.pick(design.stats)),
        design.gain * dice.int(2, 5),
      ),
    );
  });
  return [
    "The bell rings over the door.",
    wares,
    design.hasGifts &&
      option(
        `${run(`needs money >= ${design.wage} "Too dear"`)} A gift`,
        draft.add("money", -design.wage),
        run("gifts += 1"),
      ),
    option("Just look"),
  ];
}
