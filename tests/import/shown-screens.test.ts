import { expect, test } from "vitest";
import { transcriptOf } from "../support/story.ts";
import { imported, plays } from "./renpy.ts";

const ROOM = `
screen room():
    tag place
    textbutton "Shelf" action Jump("shelf")
    textbutton "Door" action Hide("room"), Jump("out")
label start:
    show screen room
    $ renpy.pause(hard=True)
label shelf:
    "Dust."
    pause
    "Dozed off."
    return
label out:
    "Outside."
    pause
    return
`;

test("a screen that stays up is offered at each pause until it is hidden", async () => {
  expect(await plays(ROOM, ["Shelf", "Shelf", "Door"])).toEqual([
    "? Shelf | Door",
    "Dust.",
    "? Shelf | Door | Go on",
    "Dust.",
    "? Shelf | Door | Go on",
    "Outside.",
    "hold: pause",
    "= out",
  ]);
  expect((await plays(ROOM, ["Shelf", "Go on"])).slice(-2)).toEqual([
    "Dozed off.",
    "= shelf",
  ]);
});

test("it is offered beside a called screen, if it was shown on the way", async () => {
  const script = `
screen bell():
    textbutton "Ring" action Jump("rung")
screen hall():
    textbutton "Leave" action Return()
label start:
    menu:
        "Take the bell":
            show screen bell
        "Leave it":
            pass
label hall:
    call screen hall
    return
label rung:
    return
`;
  const { project } = await imported(script);
  expect(
    transcriptOf(project, ["Take the bell", "Go on", "Ring"]).slice(-2),
  ).toEqual(["? Ring | Leave", "= rung"]);
  expect(transcriptOf(project, ["Leave it", "Leave"]).slice(-2)).toEqual([
    "? Leave",
    "= hall",
  ]);
});

test("a timer at the end of one label belongs to the menu that follows", async () => {
  const { story } = await imported(`
screen hurry():
    timer 2 action Jump("late")
label start:
    label ready:
        show screen hurry
    menu:
        "Run":
            return
label late:
    return
`);
  expect(story).toMatch(/`timeout 2s`\n\n- Run/);
});

test("a map that opens as a menu, and a screen that is shown with arguments", async () => {
  const script = `
screen corner():
    textbutton "Map" action ShowMenu("map")
    textbutton "Save" action ShowMenu("save")
screen map():
    textbutton "Mill" action Show("sure", place="mill")
    textbutton "Ford" action Show("sure", place="ford")
screen sure(place):
    textbutton "Walk" action Jump(place)
label start:
    call screen corner
label mill:
    return
label ford:
    return
`;
  expect(await plays(script, ["Map", "Ford", "Walk"])).toEqual([
    "? Map",
    "? Mill | Ford | Back",
    "? Walk | Back",
    "= ford",
  ]);
});

test("a screen's own variable starts afresh, and a later action overrides an earlier", async () => {
  const script = `
default lamp = "off"
screen lock():
    default turns = 0
    default glow = False
    textbutton "Turn":
        hovered SetScreenVariable("glow", True)
        action SetScreenVariable("turns", turns + 1)
        if turns == 1:
            action [ToggleVariable("lamp", "on", "off"), Return()]
label start:
    call screen lock
    "[lamp]"
    call screen lock
    "[lamp]"
    return
`;
  expect(await plays(script, ["Turn", "Turn", "Turn", "Turn"])).toEqual([
    "? Turn",
    "? Turn",
    "on",
    "? Turn",
    "? Turn",
    "off",
    "= start",
  ]);
});

test("a screen that a button's Python shows gets a section of its own", async () => {
  const { project } = await imported(`
init python:
    def open_box():
        renpy.call_screen("box")
screen box():
    textbutton "Take" action Jump("taken")
screen desk():
    textbutton "Open" action Function(open_box)
    textbutton "Leave" action Return()
label start:
    call screen desk
    return
label taken:
    return
`);
  expect(transcriptOf(project, ["Open", "Take"])).toEqual([
    "? Open | Leave",
    "? Take",
    "= taken",
  ]);
});

test.each([
  ['$ got = renpy.call_screen("jigsaw")', "got >= 3", "3"],
  ["call screen jigsaw", "solved", "Yes"],
])(
  "a puzzle is a marked choice of the outcomes that the story asks about: %s",
  async (call, asked, option) => {
    const { project } = await imported(`
default solved = False
init python:
    def fit(pieces, place):
        store.solved = pieces[0].snapped
screen jigsaw():
    drag:
        dragged fit
    textbutton "Give up" action Return(0)
label start:
    ${call}
    if ${asked}:
        "Whole."
    return
`);
    expect(project.diagnostics.map(({ code }) => code)).toContain("todo");
    expect(transcriptOf(project, [option])).toContain("Whole.");
    expect(transcriptOf(project, ["Give up"])).not.toContain("Whole.");
  },
);

test("a screen is not offered where every way has hidden it", async () => {
  const { story } = await imported(`
screen safe():
    textbutton "Safe" action Jump("start")
label start:
    show screen safe
    menu:
        "Stay":
            pause
            jump start
        "Go":
            hide screen safe
label yard:
    pause
`);

  expect(story).toMatch(/# Yard\n\n`window hide` `pause`/);
});
