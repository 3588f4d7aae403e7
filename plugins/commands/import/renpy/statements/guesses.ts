// What the player steers by a minigame, or by a statement of the game's own, becomes a marked choice of where it can lead.
import { titleOf } from "../../story/names.ts";
import { lastNameOf } from "../game/code-behind.ts";
import { textOf } from "../python/terms.ts";
import { isAction } from "../screens/actions.ts";
import type { Screen } from "../screens/buttons.ts";
import { transfersIn } from "../game/label-guesses.ts";
import type { Statement } from "../read/lexer.ts";
import { resultsAskedOf } from "../screens/guess.ts";
import type { Script } from "./script.ts";

/** Each way is its option's words, and the statement under it. */
function offer(
  script: Script,
  statement: Statement,
  what: string,
  ways: [words: string, code: string][],
): void {
  script.mark(
    statement,
    `${what}, guessed at as a choice of where it can lead`,
  );
  const options = ways.map(
    ([words, code]) =>
      `\n ${JSON.stringify(titleOf(words.replace(/["'[{]/g, "")))}:\n  ${code}`,
  );
  // The statement's own place may be one whose conversion did not build.
  if (!script.isBroken(statement))
    script.convertCode(`menu:${options.join("")}`, statement);
}

const jumps = (script: Script, names: Iterable<string>): [string, string][] =>
  [...new Set(names)].flatMap((name): [string, string][] => {
    const label = script.game.outline.find(name, script.label);
    return label ? [[label.title, `jump ${name}`]] : [];
  });

/** After Python that is not converted: the labels that it jumps to, or the results that the story asks of its `interact()`. */
export function guessAfterPython(script: Script, statement: Statement): void {
  const source = statement.source();
  const name = /^\$? *(\w+) *= *[\w.]+\.interact\(/.exec(source)?.[1];
  const near = name
    ? script.game.outline.story.flatMap(([it, label]) =>
        label === script.label ? it.code : [],
      )
    : [];
  const results = resultsAskedOf(name ?? "_return", near.join("\n"));
  if (!name || !results[0])
    return guessTransfers(script, statement, "Python that jumps");
  script.game.doubts.trust(name);
  offer(
    script,
    statement,
    "A minigame",
    results.map((it) => [it, `$ ${name} = ${it}`]),
  );
}

/** After any statement that is not converted: the jumps and calls that the code behind it has. */
export function guessTransfers(
  script: Script,
  statement: Statement,
  what: string,
  lines = script.game.codeBehind.of(statement.source()).lines,
): void {
  const { outline } = script.game;
  const ways = transfersIn(
    outline,
    statement.source(),
    lines,
    statement.file,
  ).map(([verb, label]): [string, string] => [
    label.title,
    `${verb} ${label.name}`,
  ]);
  if (ways[0]) offer(script, statement, what, [...ways, ["Go on", "pass"]]);
}

/** False unless the game has registered it, and it names labels. */
export function guessOwnStatement(
  script: Script,
  statement: Statement,
): boolean {
  const [verb = "", ...words] =
    statement.source().match(/[\p{L}\p{N}_.]+/gu) ?? [];
  const { outline, doubts } = script.game;
  if (!outline.quoted.has(verb)) return false;
  for (const { source } of outline.startUp)
    if (
      /register_statement\( *(?:name *= *)?["'](\w+)/.exec(source)?.[1] === verb
    )
      doubts.lose(source);
  const targets = jumps(script, words);
  if (!targets[0]) return false;
  script.leave(statement, "A statement of the game's own");
  offer(script, statement, "A statement of the game's own", [
    ...targets,
    ["Go on", "pass"],
  ]);
  return true;
}

/** Of a screen that is guessed at: what it changes, but for what the buttons that are offered set. */
export function doubtVariables(
  { game }: Script,
  { name, widgets }: Screen,
): void {
  const spared = widgets
    .flatMap(({ actions }) => actions)
    .flatMap((it) =>
      isAction(it, /Variable$/) ? lastNameOf(textOf(it.args?.[0]) ?? "") : [],
    );
  game.doubts.lose(`call screen ${name}`, spared);
}
