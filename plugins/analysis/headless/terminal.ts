// Playing by keyboard, in a terminal.
import { createInterface } from "node:readline";
import { printable } from "../../compiler/diagnostics/report.ts";
import { describeStatus } from "./asides.ts";
import { StoryError, type Player } from "./player.ts";

/** Asks on standard input until the story ends, the input does, or `isDone` says so. */
export async function converse(
  player: Player,
  isDone: () => boolean,
  flush: () => void,
): Promise<void> {
  const terminal = createInterface({
    input: process.stdin,
    output: process.stdout,
  });
  const typed = terminal[Symbol.asyncIterator]();
  try {
    for (;;) {
      // A person reads a line at a time; a pipe gives only the answers.
      const isPaced = process.stdin.isTTY;
      if (
        !player.read(
          ({ rest }) => isDone() || (isPaced && rest.type === "line"),
        )
      )
        return;
      flush();
      if (isDone() || player.state.rest.type === "ending") return;
      terminal.setPrompt(player.canAdvance ? "" : "> ");
      terminal.prompt();
      const { done, value } = await typed.next();
      if (done) return;
      const { project, state } = player;
      if (value.trim() === "?" && state.rest.type !== "input")
        console.log(printable(describeStatus(project, state)));
      else if (player.canAdvance) player.advance();
      else answer(player, value);
    }
  } finally {
    terminal.close();
  }
}

function answer(player: Player, typed: string): void {
  const isNumber =
    player.state.rest.type === "choice" && /^\s*\d+\s*$/.test(typed);
  try {
    player.choose(isNumber ? `#${typed.trim()}` : typed);
  } catch (error) {
    const first = error instanceof StoryError && error.diagnostics[0];
    if (!first || first.code !== "bad-answer") throw error;
    console.log(printable(`${first.message} ${first.hint}`));
  }
}
