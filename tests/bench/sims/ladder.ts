import type { Draft } from "./draft.ts";
import { goalsOf } from "./goals.ts";
import { run, type Text } from "./markdown.ts";

/** The last scene. It is written last, since it asks about all that came before. */
export function ladder(draft: Draft): Text {
  const { endings, style } = draft.design;
  const goals = goalsOf(draft, Math.max(3, endings - draft.endings.size - 1));
  const close = (name: string): Text => [
    "So the years go by.",
    draft.end(name),
  ];
  const layouts: Record<typeof style.ladder, Text> = {
    lines: [
      goals.map(
        ({ name, condition }) => `${run(`if ${condition}`)} ${draft.end(name)}`,
      ),
      close("ordinary"),
    ],
    "else if": [
      goals.map(({ name, condition }, at) => [
        run(`${at > 0 ? "else if" : "if"} ${condition}`),
        close(name),
      ]),
      [run("else"), close("ordinary"), run("end")],
    ],
    links: [
      goals.map(
        ({ name, condition }) => `${run(`if ${condition}`)} [On](#${name})`,
      ),
      close("ordinary"),
      goals.map(({ name }) => [`# ${name}`, close(name)]),
    ],
  };
  return ["Your time here is over.", layouts[style.ladder]];
}
