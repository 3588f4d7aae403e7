// The statements that show a picture, a text or a screen.
import { tolerating, Unconvertible } from "../../story/report.ts";
import { termOf } from "../pictures/art.ts";
import { convertShow, parseShow, type Showing } from "../pictures/show.ts";
import { shown, sourceOf } from "../python/engine.ts";
import { evaluate } from "../python/expressions.ts";
import type { Term } from "../python/terms.ts";
import type { Statement } from "../read/lexer.ts";
import { parsePython } from "../read/python.ts";
import { convertPython } from "./python.ts";
import { convertScreen } from "./screens.ts";
import type { Script } from "./script.ts";
import { convertTransition } from "./transitions.ts";

/** `scene` clears only its own layer, so what the story shows on that one is hidden. */
function convertOtherLayer(
  script: Script,
  statement: Statement,
  { tag, clauses }: Showing,
): void {
  const names = script.game.outline.story
    .filter(([{ code }]) => /^(show|scene) (?!screen ).* onlayer /.test(code))
    .map(([{ code }]) => parseShow(code))
    .filter((it) => it.clauses.get("onlayer") === clauses.get("onlayer"))
    .map((it) => it.clauses.get("as") ?? it.tag);
  for (const name of new Set(names))
    if (name !== tag) script.convertCode(`hide ${name}`, statement);
  const code = statement.code.replace("scene", "show");
  if (tag) convertPicture(script, { ...statement, code }, []);
  else if (clauses.has("with"))
    script.convertCode(`with ${clauses.get("with")}`, statement);
}

export function convertPicture(
  script: Script,
  statement: Statement,
  next: Statement[],
): void {
  const showing = parseShow(statement.code);
  const { verb, tag, attributes, clauses } = showing;
  const stage = script.stage(statement);
  const add = (commands: string[]): void =>
    script.page.addCommands("stage", commands, statement);
  if (tag === "screen") return convertScreen(script, statement, next);
  if (tag === "layer" && !clauses.has("at") && !statement.opensBlock) return;
  if (tag === "layer") throw new Unconvertible("a whole layer");

  if (verb === "scene" && (clauses.get("onlayer") ?? "master") !== "master")
    return convertOtherLayer(script, statement, showing);

  const image = script.game.images.named([tag, ...attributes].join(" "));
  const term = tolerating((): Term | undefined =>
    /^(text|expression)$/.test(tag) && attributes[0]
      ? evaluate(parsePython(attributes.join(" ")), stage.scope)
      : image && termOf(image, stage.scope),
  );
  const text =
    term?.kind === "outside" && term.name === "Text"
      ? term.args?.[0]
      : tag === "text"
        ? term
        : undefined;
  if (text && verb !== "hide") {
    if (verb === "scene") add(["bg black"]);
    return void convertPython(
      script,
      statement,
      "A text",
      (scope) =>
        void scope.steps!.push({
          command: "caption",
          quoted: shown(text, scope),
        }),
    );
  }
  if (text) return;
  if (term?.kind === "outside" && term.name === "Movie") {
    if (verb === "scene") add(["bg black"]);
    // One with no file shows what `play movie` plays.
    const film = term.named?.get("play");
    if (verb === "hide" || !film) return;
    stage.scope.note("A Movie plays once, and holds the story");
    return script.convertCode(
      `play movie ${sourceOf(film, stage.scope)}`,
      statement,
    );
  }

  let commands: string[];
  try {
    commands = convertShow(stage, showing, statement);
  } catch (error) {
    // The stage is cleared all the same.
    if (verb === "scene" && error instanceof Unconvertible) add(["bg black"]);
    throw error;
  }
  const transition =
    clauses.has("with") && convertTransition(stage, clauses.get("with")!);
  const [first, ...others] = commands;
  if (!first) return;
  if (!transition) add(commands);
  else if (transition.startsWith("with "))
    add([`${first} ${transition}`, ...others]);
  else add([first, transition, ...others]);
}
