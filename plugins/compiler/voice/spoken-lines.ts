// The story's messages, as an actor reads them.
import { bareName } from "../../../src/saves/places/fingerprints.ts";
import { plainText, type Template } from "../../../src/story/text.ts";
import type { Place } from "../diagnostics/diagnostic.ts";
import { placeOf, type Project } from "../project/project.ts";
import { surroundingsOf } from "../translate/scene-texts.ts";

export interface SpokenLine {
  id: string;
  /** What its recording is called: the id, unless a `voice` command names another. */
  name: string;
  /** A character's key, `walk-ons` for all who have none, or nothing for narration. */
  who?: string;
  /** The name of such a speaker. */
  walkOn?: string;
  words: string;
  face?: string;
  /** It stands in a translation, and has none itself. */
  untranslated: boolean;
  surroundings: string[];
  place: Place;
}

/** Files of takes hold digests of this, so a change here would make every recording outdated. */
function wordsOf(text: Template): string {
  return plainText(text, (span) => {
    if (span.type === "ruby") return `${span.base}(${span.reading})`;
    if (span.type === "if")
      return `[${wordsOf(span.then)} / ${wordsOf(span.else)}]`;
    if (span.type === "emphasis" || span.type === "strong")
      return `*${wordsOf(span.children)}*`;
    if (span.type !== "value") return undefined;
    const { value } = span;
    return typeof value === "object" && value[0] === "var"
      ? `{${bareName(value[1])}}`
      : "{…}";
  });
}

/** In the order of the files. */
export function spokenLines(project: Project): SpokenLine[] {
  const lines: SpokenLine[] = [];
  for (const compiled of project.scenes.values()) {
    const { ops } = compiled.scene;
    const surroundings = surroundingsOf(ops);
    let named: string | undefined;
    let speaker: Pick<SpokenLine, "who" | "walkOn"> = {};
    ops.forEach((op, index) => {
      if (
        op.op === "command" &&
        op.name === "voice" &&
        "constant" in op.args.name!
      )
        named = op.args.name.constant as string;
      if (op.op !== "say") return;
      if (op.who) speaker = { who: op.who };
      else if (op.as) speaker = { who: "walk-ons", walkOn: wordsOf(op.as) };
      else if (!op.join) speaker = {};
      const [first] = op.text;
      lines.push({
        id: op.id,
        name: named ?? op.id,
        ...speaker,
        words: wordsOf(op.text),
        face: op.look?.face,
        untranslated: typeof first === "object" && first.type === "language",
        surroundings: surroundings[index]!,
        place: placeOf(compiled, index),
      });
      named = undefined;
    });
  }
  return lines;
}
