import { expect, test } from "vitest";
import { transcriptOf } from "../support/story.ts";
import { imported } from "./renpy.ts";

/** Imports a script that must build, and must be marked. Gives a way to play it. */
async function guessed(script: string) {
  const { project, story } = await imported(script);
  const { diagnostics } = project;
  expect(diagnostics.filter((it) => it.severity === "error")).toEqual([]);
  expect(diagnostics.map(({ code }) => code)).toContain("todo");
  return { story, play: (...route: string[]) => transcriptOf(project, route) };
}

test("conditions that are not converted are one choice, asked only where no earlier branch is taken", async () => {
  const { play } = await guessed(`
label start:
    $ tired = False
    menu:
        "Run":
            $ tired = True
        "Walk":
            pass
    if tired:
        "Bed."
    elif sky.read()[0] == "{rain}":
        "Wet."
    elif sky.windy() % 2:
        "Blown."
    else:
        "Dry."
`);
  expect(play("Run")).toEqual(["? Run | Walk", "Bed.", "= end"]);
  expect(play("Walk", 'If sky.read()[0] == "{rain}"')).toContain("Wet.");
  expect(play("Walk", "If sky.windy() % 2")).toContain("Blown.");
  expect(play("Walk", "Otherwise")).toContain("Dry.");
});

test("a condition that only stages something asks nothing", async () => {
  const { play } = await guessed(
    'label start:\n    if sky.windy():\n        pause 1\n    "On."\n',
  );
  expect(play()).toEqual(["On.", "= end"]);
});

test.each(['"Lap."', 'label lap:\n            "Lap."'])(
  "a loop whose exit is not converted can be played and left: %s",
  async (body) => {
    const { play } = await guessed(
      `label start:\n    while race.on():\n        ${body}\n    "Done."\n`,
    );
    const said = play("If race.on()", "If race.on()", "Otherwise");
    expect(said.filter((it) => it.endsWith("."))).toEqual([
      "Lap.",
      "Lap.",
      "Done.",
    ]);
  },
);

test("a variable that only lost Python changes is asked about, as is its copy, but not one that the story keeps", async () => {
  const { play, story } = await guessed(`
default score = 0
default coins = 0
init python:
    def darts():
        global score, coins
        score = board.throw()
        coins += board.prize()
label start:
    $ score = 0
    $ coins += 1
    $ coins += 2
    $ darts()
    $ best = score + 1
    if coins == 3:
        "Three coins."
    if best > 50:
        "Bullseye."
    menu:
        "Boast" if score > 9:
            "Ha."
        "Go":
            pass
`);
  expect(play("If best > 50", "Offer: Boast", "Boast")).toEqual(
    expect.arrayContaining(["Three coins.", "Bullseye.", "Ha."]),
  );
  expect(play("Otherwise", "Otherwise")).toContain("? Go");
  expect(story).toContain("Once that is settled: if best > 50");
});

test.each([
  [
    "a statement of the game's own",
    'python early:\n    def dig(what):\n        found.add(what)\n    renpy.register_statement("dig", execute=dig)',
    "dig garden",
  ],
  [
    "a screen",
    'screen beds():\n    for bed in plots.all():\n        textbutton "Dig" action AddToSet(found, bed)',
    "call screen beds",
  ],
  [
    "a name that is worked out",
    'define kept = "found"',
    "$ setattr(store, plots.name(), plots.all())",
  ],
])("a variable that %s changes is asked about", async (_, before, line) => {
  const { story } = await guessed(`${before}
default found = set()
label start:
    ${line}
    if "key" in found:
        "Open."
`);
  expect(story).toContain("found is changed by what is not converted");
});

test("what ui.interact gives is a choice where no screen is up", async () => {
  const { play } = await guessed(`
label start:
    $ ui.textbutton("Hat", clicked=ui.returns("hat"))
    $ picked = ui.interact()
    if picked != "hat":
        jump start
    if ui.interact():
        "Again."
`);
  expect(play("Hat", "If ui.interact()")).toContain("Again.");
});

test("a label whose name lost Python spells is a choice of those that fit", async () => {
  const { play } = await guessed(`
default scene_name = ""
label start:
    $ scene_name = poll.winner()[0] + "_date_" + str(eval("n"))
    call expression scene_name
    "Home."
    return
label kit_date_1:
    "Kit."
    return
label ann_date_2:
    "Ann."
    return
label other:
    return
`);
  expect(play("Ann date 2")).toEqual([
    "? Kit date 1 | Ann date 2",
    "Ann.",
    "Home.",
    "= start",
  ]);
});

test.each([
  ["$ roll()", "def roll():\n        if dice.six(): renpy.jump('won')"],
  ["$ ui.timer(2, ui.jumps('won'))", "pass"],
  ["show screen sure(yes=Jump('won'))", "pass"],
  ["$ renpy.jump(deck.top().label)", "cards = ['won']"],
])("%s may jump", async (line, python) => {
  const { play } = await guessed(`
init python:
    ${python}
label start:
    ${line}
    return
label won:
    "Won."
`);
  expect(play("Won")).toContain("Won.");
});

test("a minigame's timer need not run out", async () => {
  const { play } = await guessed(`
screen pairs():
    timer 1.0 action Jump("lost")
    for card in deck.cards():
        textbutton "Card" action Return(card)
label start:
    show screen pairs
    "Won."
    return
label lost:
    "Lost."
`);
  expect(play("Time runs out")).toContain("Lost.");
  expect(play("Go on")).toContain("Won.");
});

test("a screen whose results are worked out can be left", async () => {
  const { play } = await guessed(`
screen hand():
    textbutton "Quit" action Jump("end")
    for card in deck.cards():
        textbutton "Card" action Return(card)
label start:
    call screen hand
    "Played."
label end:
    return
`);
  expect(play("Go on")).toContain("Played.");
});

test("the result of a screen that is guessed at is asked about where it is read", async () => {
  const { play } = await guessed(`
screen hand():
    for card in deck.cards():
        textbutton "Card" action Return(card)
label start:
    call screen hand
    $ card = _return
    jump later
label later:
    if card in ("ace", "king"):
        "High."
`);
  expect(play("Go on", 'If card in ("ace", "king")')).toContain("High.");
});
