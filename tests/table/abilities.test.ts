import { expect, test } from "vitest";
import { stat } from "../../src/table/reading.ts";
import { SANDBOX, sitAt } from "./sitting.ts";

const TWO = `
players: { ann: {}, bob: {} }
facings: { face: {}, back: {}, flat: {} }
paths: { field: { each: true, inPlay: true }, hand: { each: true } }
stats: { power: Power }
phases: [{ name: main, who: alternate }]
`;
const hearing = (ability) =>
  sitAt(`${TWO}
parts:
  pawn: { path: hand }
  ear: { abilities: { hear: { ${ability}, do: { say: "{me}" } } } }
`);

test.each([
  ["on: played", []],
  ["on: played, of: mine", ["ann"]],
  ["on: played, of: theirs", ["bob"]],
  ["on: played, of: any", ["ann", "bob"]],
  ["on: played, of: any, in: hand", []],
  ['on: played, of: any, if: me == "bob"', ["bob"]],
  ["on: played, of: any, cost: { coins: 2 }", ["ann"]],
  ["on: left, of: any", []],
  ["on: left, of: mine, in: [hand, field]", ["ann"]],
])("{ %s } hears Ann play a pawn for %j", (ability, who) => {
  const table = hearing(ability);
  table.move("ann.pawn", "ann.field");
  expect(table.said).toEqual(who);
});

test("the current player's come first", () => {
  const table = hearing("on: played, of: any");
  table.pass();
  table.move("bob.pawn", "bob.field");
  expect(table.said).toEqual(["bob", "ann"]);
});

test("turning a part is a reveal only when it was hidden", () => {
  const heard = (ability) => {
    const table = hearing(ability);
    return ["flat", "back", "face"].map((facing) => {
      table.turn("ann.ear", facing);
      return table.said.length;
    });
  };
  expect(heard("on: revealed")).toEqual([0, 0, 1]);
  expect(heard("on: changed-position")).toEqual([1, 1, 0]);
});

test("a hidden part sleeps, unless its ability says otherwise", () => {
  const heard = (ability) => {
    const table = hearing(ability);
    table.turn("ann.ear", "back");
    table.pass();
    table.pass();
    return table.said;
  };
  expect(heard("on: turn-end")).toEqual(["bob"]);
  expect(heard("on: turn-start, hidden: true")).toEqual(["ann", "bob"]);
});

test("only its controller activates one, up to its limit in a turn", () => {
  const table = hearing("on: activated, limit: 1");
  expect(table.use("ear.hear", "bob.ear")).toMatch(/cannot be used/);
  expect(table.use("ear.hear", "ann.ear")).toBeUndefined();
  table.pass();
  expect(table.use("ear.hear", "ann.ear")).toMatch(/used up/);
  table.pass();
  expect(table.use("ear.hear", "ann.ear")).toBeUndefined();
});

test("a constant one lasts while its part is in play, and reads printed stats", () => {
  const table = sitAt(`${TWO}
parts:
  pawn: { stats: { power: 2 } }
  flag:
    abilities: { rally: { on: constant, of: mine, boost: { power: it.power } } }
`);
  const powers = () =>
    ["ann.pawn", "bob.pawn"].map((part) => stat(table.board, part, "power"));
  expect(powers()).toEqual([4, 4]);
  table.move("ann.flag", "ann.hand");
  expect(powers()).toEqual([2, 4]);
});

test("a runaway chain is undone, with the names of its abilities", () => {
  const table = sitAt(`${SANDBOX}
abilities:
  up: { on: changed-position, do: turn it to face }
  down: { on: revealed, do: turn it to back }
`);
  const before = table.player.state;
  expect(table.turn("a", "face")).toMatch(
    /keep setting each other off: down, up/,
  );
  expect(table.player.state).toBe(before);
});
