// What is valid, but would not play as the writer meant. Each kind is named, and its innocent neighbours are not.
import { describe, expect, test } from "vitest";
import { compile, play, problems } from "../support/story.ts";

const lines = (text: string) => text.split("⏎");
const hintOf = (text: string) => compile(lines(text)).diagnostics[0].hint;

function kind(code: string, found: [string, ...number[]][], quiet: string[]) {
  describe(code, () => {
    test.each(found)("is in %s", (text, ...at) => {
      const all = problems(lines(text));
      expect(all.filter((it) => it.startsWith(code))).toEqual(
        at.map((line) => `${code}@${line}`),
      );
    });
    test.each(quiet)("is not in %s", (text) => {
      expect(problems(lines(text)).join()).not.toContain(code);
    });
  });
}

kind(
  "split-choice",
  [
    ["Well?⏎⏎- Yes⏎⏎  Good.⏎⏎Oops.⏎⏎- No⏎⏎  Bad.", 7],
    ["- A⏎  a⏎- B⏎  b⏎⏎Oops.⏎`n += 1`⏎⏎- C⏎  c", 6],
    ["- A⏎  a⏎- B⏎⏎b⏎⏎- C⏎  c⏎- D⏎  d", 5],
    ["- Out⏎  - A⏎    a⏎⏎  Oops.⏎⏎  - B⏎    b", 5],
  ],
  [
    "- A⏎  a⏎- B⏎  b⏎⏎And then?⏎⏎- C⏎  c⏎- D⏎  d",
    "- Knock⏎  Nothing.⏎⏎---⏎⏎Again?⏎⏎- Knock⏎  A voice.",
    "- A⏎  a⏎⏎`cycle`⏎⏎- Rain.⏎- Sun.",
    "`random`⏎⏎- Rain.⏎- Sun.⏎⏎Well?⏎⏎- Go⏎  You go.",
  ],
);

kind(
  "hard-wrap",
  [
    ["Mio: We should have left before⏎the ferry stopped.", 2],
    [
      "Mio: We should have left the island well before the storm, when⏎I said so, and we would have been home and dry by now, with⏎tea.",
      2,
    ],
    ["It was late,  and the lamps were *out*,⏎so we ran.", 2],
    ["- Go⏎  Mio: We should have left before⏎  the ferry stopped.", 3],
    [
      "- Tell her that we should have left the island well before the⏎  ferry stopped",
      2,
    ],
    ["レン「もう少し早く出れば、⏎間に合ったのに」", 2],
  ],
  [
    "Mio: We should have left before\\⏎the ferry stopped.",
    "Mio: We should have left before⏎⏎the ferry stopped.",
    "Mio: We should have left.⏎The ferry stops.",
    "Mio: We should have left before—⏎the horn sounds.",
    "Mio: are you there yet⏎mio: hello",
    "the tide goes out⏎the tide comes in",
    "> The tide goes out,⏎> the tide comes in.",
    "Three days later⏎The pier is empty.",
    "- Ask about the ferry⏎  she shrugs.",
    "Mio: Give me a coin⏎`coins -= 1`",
  ],
);

kind(
  "not-a-choice",
  [
    ["Well?⏎⏎1. Stay⏎⏎   You stay.⏎⏎2. Go⏎⏎   You go.", 3],
    ["a) Stay⏎\tYou stay.⏎b) Go⏎\tYou go.", 1],
    ["• Stay⏎  You stay.", 1],
    ["-Stay⏎  You stay.", 1],
    ["# A⏎⏎1. [Stay](#a)⏎2. [Go](#a)", 3],
  ],
  [
    "1. Eggs⏎2. Milk⏎⏎That is all.",
    "1984. A year⏎⏎   Indented.",
    "-Bonjour.⏎-Bonsoir.",
  ],
);

kind(
  "option-runs-on",
  [
    ["- [Cafe](#cafe)⏎- [Pier](#pier)⏎⏎# Cafe⏎Tea.⏎# Pier⏎Wind.", 6],
    [
      "- A⏎  [on](#a)⏎- B⏎  [on](#b)⏎⏎# A⏎`if key` [out](#c)⏎## Later⏎So.⏎# B⏎b⏎# C⏎c",
      10,
    ],
  ],
  [
    "- [Cafe](#cafe)⏎- [Pier](#pier)⏎⏎# Cafe⏎Tea.⏎[On](#pier)⏎# Pier⏎Wind.",
    "- [Cafe](#cafe)⏎- [Pier](#pier)⏎⏎# Cafe⏎`ending tea`⏎# Pier⏎`ending wind`",
    "# Hub⏎Well?⏎⏎- [Again](#hub)⏎- [Leave](#out)⏎- Wait⏎⏎# Out⏎Bye.",
    "# A⏎One.⏎# B⏎Two.",
  ],
);

kind(
  "ambiguous-link",
  [
    ["[Go](#morning)⏎## Morning⏎One.⏎## Morning⏎Two.", 1],
    ["- [Go](#what)⏎⏎## What?⏎One.⏎## What!⏎Two.", 1],
  ],
  [
    "[Go](#day-1)⏎## Day⏎One.⏎## Day⏎Two.",
    "[Go](#day)⏎## Day⏎One.⏎## Day 1⏎Two.",
    "## Day⏎One.⏎## Day⏎Two.",
  ],
);

kind(
  "other-markup",
  [
    ...[
      "Mio: <i>No</i>.",
      "One<br>two",
      "One<BR />two",
      '<span style="x">Hi',
      "<color=#f00>Red",
      "[b]No[/b]",
    ],
    ...["A&nbsp;b", "R&amp;D", "It&#39;s", "caf&eacute;"],
    ...[
      "[[The pier]]",
      "- [[pier|Go]]",
      "![[pier.png]]",
      "> [!note] The killer is Mio",
      "Hi%%the killer%%",
    ],
    ...[
      "// rewrite this",
      "/* cut */",
      "[//]: # (cut)",
      "TODO rewrite",
      "So ~~wrong~~ right.",
      "==This==",
    ],
    ...["-> pier", "<<set $coins to 3>>"],
  ].map((line) => [line, 1]),
  [
    ...[
      "I <3 you, <sigh>",
      "a < b > c",
      "<<Hello>>",
      "Q&A; R&D;",
      "\\<i> \\&nbsp; \\[[x]] \\// so",
    ],
    ...[
      "[[REDACTED]]",
      "[!]",
      "100%% and 50%%",
      "@#$%%! and @#$%%!",
      "Hi~~ there~~",
      "See https://a.b//c",
      '`toast "<i>"`',
    ],
  ],
);

kind(
  "bare-command",
  [
    ...[
      "show mio at left",
      "bg pier with fade",
      "coins += 1",
      "coins \\+= 1",
      "if coins > 2",
      "else",
      "end",
      "pause 1s",
    ],
    ...[
      "ending happy",
      "else if key",
      "for item in bag",
      "show mio at lfet",
      "Show mio at left",
      "$ coins = 2",
      "'bg pier'",
      "bg pier`",
      "`if key` music rain",
    ],
    ...[
      "\\`bg pier\\`",
      "\\`if key\\` Mio: Hi.",
      "Mio: Wait \\`pause 1s\\` now.",
      "´bg pier´",
      "- \\`once\\` Ask",
    ],
  ].map((line) => [line, 1]),
  [
    ...[
      "show me",
      "show me the way",
      "if only i knew",
      "once upon a time",
      "stop it",
      "wait.",
      "wait...",
      "Wait",
      "Music room",
    ],
    ...[
      "Mio: show mio at left",
      "'wait'",
      "E = mc2",
      "a \\`word\\` here",
      "play with me",
      "move on",
      "end of the line",
    ],
  ],
);

kind(
  "unknown-speaker",
  [
    ["Mio: Hello.⏎⏎Waiter: Your bill.", 3],
    ["Waiter: Your bill.⏎Waiter: Thank you.⏎Old man: Eh?", 1, 3],
    ...[
      "Mrs. Hale (cross): Out!",
      "Guard 2: Halt!",
      "WAITER: Your bill.",
      "Bus driver: Tickets!",
      "???: Who's there?",
      "**Cook:** Soup.",
      "アヤ「やあ」",
      "店员：欢迎。",
      "Zoé : Bonjour.",
      "One man: Hi.",
    ].map((line): [string, number] => [line, 1]),
  ],
  [
    ...[
      "Note: Bring a coat.",
      "Official report: Nothing.",
      "PURGE WINDOW: APPROVED.",
      "Day 3: The pier.",
      "Weather: fine",
      "Coins: {coins}",
      "She said: No.",
      "Waiter\\: Your bill.",
    ],
    ...[
      "Only one thing mattered: Mio.",
      "Location: The Pier",
      "彼女は「やあ」",
      "他说：“你好。”",
    ],
  ],
);

test("git's conflict markers are errors, and cause no others", () => {
  const story = lines("<<<<<<< HEAD⏎One.⏎⏎=======⏎Two.⏎⏎>>>>>>> feature");
  expect(problems(story)).toEqual(["merge-conflict@1", "merge-conflict@7"]);
  const yaml = [
    "title: A",
    "<<<<<<< HEAD",
    "id: a",
    "=======",
    "id: b",
    ">>>>>>> x",
  ];
  expect(problems({ "game.yaml": yaml, "start.md": "Hi." })).toEqual([
    "merge-conflict@2",
  ]);
});

test("Obsidian's comments vanish", () => {
  const story = lines(
    "Hi.%%one%%⏎⏎%%the killer is Mio%%⏎%%⏎`no`⏎%%⏎Mio: A %% two %% b, 100%% \\%%.",
  );
  expect(problems(story)).toEqual([]);
  expect(play(story)).toEqual(["Hi.", "Mio> A b, 100%% %%.", "= end"]);
  expect(problems(["Hi.", "%% never closed", "Bye."])).toEqual([
    "unclosed-comment@2",
  ]);
});

test.each([
  ["[[Old Pier#The Steps|Go down]]", "`[Go down](Old%20Pier.md#the-steps)`"],
  ["[[#Dawn]]", "](#dawn)`"],
  ["[[Leave->road]]", "`[Leave](road.md)`"],
  ["One<br>two", "end the line with a backslash"],
  ["Waiter: Your bill.", '`(as "Waiter"):`'],
  ["\\`bg pier\\`", "`bg pier`"],
])("the hint for %s has %s", (line, words) => {
  expect(hintOf(line)).toContain(words);
});

test("a stage direction is not taken for a missing file, but a slip in a face is", () => {
  const hints = (line: string) =>
    compile({
      "start.md": [line],
      "characters/mio/grin.png": "",
    }).diagnostics.map(({ hint }) => hint);
  expect(hints("Mio (to Ren): Hi.")).toEqual([
    expect.stringContaining("`Mio: (to Ren) …`"),
  ]);
  expect(hints("Mio (whispering): Hi.")).toEqual([
    expect.stringContaining("`Mio: (whispering) …`"),
  ]);
  expect(hints("Mio (grinn): Hi.")).toEqual(["Did you mean `grin`?"]);
});
