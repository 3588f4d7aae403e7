// Endings that counting allows, and that only the order of events rules out.
import { expect, test } from "vitest";
import { days, judge, steeringOnly } from "./support.ts";

const effort = steeringOnly(200_000);
const VARS = "wit: 0, art: 0, cat: false, stage: 0";
const BODY = [
  ...["- Read", "  `wit += random(1, 2)`", "- Paint", "  `art += 2`"],
  ...["- Rest", "", "`draw town`"],
];
const event = (name: string, marks: string, ...lines: string[]) => [
  `# ${name}`,
  `\`event town ${marks}\``,
  "Something happens.",
  ...lines,
  "",
];
const QUIET = event("Quiet", "weight 1");
const verdictsOf = async (sections: string[], ...endings: string[]) => {
  const story = days(VARS, 120, BODY, endings, { sections });
  return (await judge(story, { effort })).verdicts;
};

test.each([
  [6, "reached"],
  [7, "impossible"],
])(
  "an event that is due by the third day, with an option that needs wit %d: %s",
  async (mark, verdict) => {
    const sections = [
      ...event("Fair", "once priority 2"),
      ...event("Storm", "once priority 1"),
      ...event(
        "Cat",
        "once priority 1",
        ...[
          `- \`needs wit >= ${mark}\` Coax it`,
          "  `cat = true`",
          "- Leave it",
        ],
      ),
      ...QUIET,
    ];
    expect((await verdictsOf(sections, "cat")).e0).toBe(verdict);
  },
);

test.each([
  [4, "reached"],
  [3, "impossible"],
])(
  "an event that must come by day %d, behind four that outrank it: %s",
  async (day, verdict) => {
    const sections = [
      ..."ABCD".split("").flatMap((name) => event(name, "once priority 1")),
      ...event("Cat", `if day <= ${day} once`, "`cat = true`"),
      ...QUIET,
    ];
    expect((await verdictsOf(sections, "cat")).e0).toBe(verdict);
  },
);

test("a skill that sets off a chain of events rules out each later ending that asks for much of it", async () => {
  const sections = [
    ...event(
      "One",
      "if stage == 0 and day >= 10 once priority 1",
      "`stage = 1`",
    ),
    ...event(
      "Two",
      "if stage == 1 and art >= 40 once priority 1",
      "`stage += 1`",
    ),
    ...event("Three", "if stage == 2 priority 1", "`stage = 3`"),
    ...QUIET,
  ];
  const endings = ["stage >= 3", "art >= 100", "art >= 42", "art >= 40"];
  expect(await verdictsOf(sections, ...endings)).toEqual({
    e0: "reached",
    e1: "impossible",
    e2: "impossible",
    e3: "reached",
    plain: "reached",
  });
});
