import { describe, expect, test } from "vitest";
import { readLines, resume, saveOf, start } from "../saves/support.ts";
import { compile, statesOf } from "../support/story.ts";
import { story } from "./support.ts";

describe("a page", () => {
  const pages = (start) =>
    statesOf(story(start)).map(({ messages }) =>
      messages.map(
        ({ text, page, sent }) => `${page}${sent ? " sent" : ""} ${text}`,
      ),
    );

  test("of one kind never shares a sheet with another, and each letter has its own", () => {
    const start = [
      ...[
        "> A",
        "",
        "`page letter`",
        "> B",
        "> C",
        "",
        "`page letter`",
        "> D",
        "",
      ],
      ...["`page phone`", "> Mio: E", "", "`page phone`", "> Me: F", "", "> G"],
    ];
    expect(pages(start)).toEqual([
      ["true A"],
      ["letter B"],
      ["letter B", "letter C"],
      ["letter D"],
      ["phone E"],
      ["phone E", "phone sent F"],
      ["true G"],
    ]);
  });

  test("may be someone else's phone", () => {
    expect(pages(["`page phone as mio`", "> Mio: A", "> Me: B"])[1]).toEqual([
      "phone sent A",
      "phone B",
    ]);
  });

  test("goes on under a reply, and through a save", async () => {
    const project = compile(
      story([
        "`page phone`",
        "> Mio: Up?",
        "",
        "- Yes",
        "  > Me: Yes!",
        "  > Mio: Good.",
      ]),
    );
    const player = readLines(start(project), 3);
    expect(player.state.messages.map(({ page }) => page)).toEqual([
      "phone",
      "phone",
      "phone",
    ]);
    const { history } = await resume(saveOf(player), project);
    expect(history.at(-1)!.state.messages).toEqual(player.state.messages);
  });
});
