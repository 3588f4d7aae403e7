import { describe, expect, test } from "vitest";
import { defineTableFunction } from "../../src/table/config.ts";
import { chooseIntent } from "../../src/table/opponent.ts";
import { counter, stat } from "../../src/table/reading.ts";
import { sitAt } from "./sitting.ts";

const SANDBOX = `
paths: { deck: { shape: stack, facing: back }, row: {}, box: { away: true } }
parts: { a: {}, b: {}, c: {}, d: {} }
`;
/** A sandbox with one button, which runs these effects. */
const button = (effects, more = "") =>
  `${SANDBOX}${more}\nabilities:\n  go: { on: activated, do: [${effects}] }`;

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

describe("abilities", () => {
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
});

describe("questions", () => {
  const answers = (table) => table.legal.map(({ value }) => value);

  test("a look shows its parts to the asker only, and sinks the rest", () => {
    const table = sitAt(
      button(
        "{ look: Keep, from: deck, count: 3, keep: 2, to: row, rest: deck }",
      ),
    );
    table.use("go");
    expect(answers(table)).toEqual(["d", "c", "b"]);
    expect([
      table.board.sees("you", "b"),
      table.board.sees("you", "a"),
    ]).toEqual([true, false]);
    expect(table.board.sees("other", "b")).toBe(false);
    expect(table.move("a", "row")).toMatch(/Answer/);
    table.answer("c");
    table.answer("b");
    expect(table.state.paths).toMatchObject({
      deck: ["d", "a"],
      row: ["c", "b"],
    });
    expect(table.board.sees("you", "d")).toBe(false);
  });

  test("they nest, and the script goes on after them", () => {
    const table = sitAt(
      button(`{ choose: Which, modes: {
          shut: { text: Shut, if: key, do: n = 9 },
          open: { text: Open, do: {
            target: What, from: deck, where: 'it.kind != "a"', do: {
              may: Pay, cost: { coins: 3 }, do: move target to row, else: n += 1 } } } } },
        { say: "After {n}" }`),
    );
    for (const said of ["After 0", "After 1"]) {
      table.use("go");
      expect(answers(table)).toEqual(["open"]);
      table.answer("open");
      expect(table.answer("a")).toBeDefined();
      table.answer(answers(table)[0]);
      // The second time there are no coins left, so it does not ask.
      if (said === "After 0") table.answer(true);
      expect(table.said).toEqual([said]);
    }
    expect(table.state.paths.row).toEqual(["b"]);
  });

  test("one may be put to the other player", () => {
    const table = sitAt(
      button(
        "{ as: them, do: { may: Take, do: gold += 5 } }",
        "players: { you: {}, cat: { computer: true, prefers: gold } }\ncounters: { gold: { each: true, max: 3 } }",
      ),
    );
    table.use("go");
    expect(table.state.computer).toBe(true);
    table.act(chooseIntent(table.table, table.state));
    expect(counter(table.board, "you", "their.gold")).toBe(3);
    expect(table.state.computer).toBe(false);
  });
});

describe("a game's own functions", () => {
  const config = {
    tableFunctions: {
      reverse: defineTableFunction({
        params: ["path"],
        run(table, path) {
          for (const part of table.parts(path)) table.move(part, path, 0);
        },
      }),
      half: defineTableFunction({
        params: ["integer"],
        returns: "integer",
        run: (_, number) => number / 2,
      }),
      peek: defineTableFunction({
        params: [],
        run: (table) => table.parts("nowhere"),
      }),
    },
  };

  test("work as effects and in expressions", () => {
    const table = sitAt(button(`'reverse("deck")', n = half(deck.size)`), {
      config,
    });
    table.use("go");
    expect(table.state.paths.deck).toEqual(["d", "c", "b", "a"]);
    expect(table.player.state.vars.n).toBe(2);
  });

  test.each([
    ["n = half(3)", /half\(\) gave 1.5/],
    ["peek()", /peek\(\) failed \(there is no "nowhere"\)/],
  ])("%s is a fault", (effect, message) => {
    expect(sitAt(button(effect), { config }).use("go")).toMatch(message);
  });
});
