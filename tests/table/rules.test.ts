import { describe, expect, test } from "vitest";
import { SANDBOX, sitAt } from "./sitting.ts";

describe("a sandbox", () => {
  test("takes any move, at any index, and ends with its Done button", () => {
    const table = sitAt(SANDBOX);
    table.move("b", "row");
    table.turn("b", "face");
    table.move("d", "row", 0);
    expect(table.state.paths).toMatchObject({
      deck: ["a", "c"],
      row: ["d", "b"],
    });
    table.move("b", "deck", 1);
    expect(table.state.paths.deck).toEqual(["a", "b", "c"]);
    expect(table.state.facings.b).toBe("back");
    expect(table.move("a", "box")).toMatch(/not possible/);
    table.act(table.legal.at(-1));
    expect(table.player.state.vars.player).toBe("done");
  });

  test("is shuffled by the story's seed", () => {
    const deck = (seed) =>
      sitAt(`${SANDBOX}setup: shuffle deck`, { seed }).state.paths.deck.join(
        "",
      );
    expect(deck(4)).toBe(deck(4));
    expect(new Set(Array.from({ length: 150 }, (_, n) => deck(n))).size).toBe(
      24,
    );
  });
});

test("a refusal names the nearest miss", () => {
  const table = sitAt(`
paths: { hand: {}, deck: { shape: stack }, field: { limit: 1 }, bin: {} }
stats: { price: Price }
parts:
  cheap: { count: 2, stats: { price: 1 } }
  dear: { stats: { price: 7 } }
  cursed: { tags: bad }
  spare: { count: 2, path: deck }
phases: [{ name: main, who: each, pass: false }, { name: late, who: each }]
rules:
  - move: [hand, deck]
    to: field
    cost: { coins: it.price }
    needs: { that: not it.tags.has("bad"), reason: "Not the {it.kind} one." }
  - { move: hand, to: deck }
  - { move: hand, to: bin, phase: late }
`);
  expect(table.move("dear", "field")).toBe(
    "That costs 7 Coins, and there is not enough.",
  );
  expect(table.move("cursed", "field")).toBe("Not the cursed one.");
  expect(table.move("spare", "field")).toMatch(/Only the top/);
  expect(table.move("spare#2", "bin")).toMatch(/cannot go there/);
  expect(table.move("cheap", "bin")).toMatch(/this phase/);
  expect(table.move("cheap", "deck", 0)).toMatch(/only go on the top/);
  expect(table.turn("cheap", "back")).toMatch(/cannot be turned/);
  expect(table.pass()).toMatch(/cannot pass/);
  expect(table.move("cheap", "field")).toBeUndefined();
  expect(table.player.state.vars.coins).toBe(2);
  expect(table.move("cheap#2", "field")).toBe("Field is full.");
  expect(table.move("cheap", "hand")).toMatch(/cannot be moved/);
});

test("phases give the go to each player as declared", () => {
  const table = sitAt(`${SANDBOX}
players: { ann: {}, bob: {} }
phases:
  - { name: once, if: turn == 1, who: each, moves: 2 }
  - { name: swap, who: alternate, do: first them }
  - { name: solo, who: bob, until: row.size > 0 }
`);
  const turn = () => table.turn("a", "face");
  const goes = [turn, turn, table.pass, turn, table.pass, turn, table.pass]
    .concat([turn, () => table.move("a", "row"), table.pass])
    .map((act) => {
      const go = `${table.state.phase} ${table.board.actor}`;
      expect(act()).toBeUndefined();
      return go;
    });
  expect(goes.join()).toBe(
    "once ann,once ann,once bob,swap ann,swap bob,swap ann,swap ann,solo bob,solo bob,swap bob",
  );
});
