// Tells speech from narration.
import type { PhrasingContent } from "mdast";
import type { Compilation } from "../compilation.ts";
import { fold, speakerTable } from "../commands/names.ts";
import { textFrom } from "../spans.ts";
import { noteUnknownSpeaker } from "./unknown-speakers.ts";
import {
  compileName,
  readAttribution,
  type Speaker,
  type Attribution,
} from "./speakers.ts";

export interface Speech {
  attribution: Attribution;
  /** The line without its speaker. */
  nodes: PhrasingContent[];
}

const OPENING =
  /^([^:：(（「\n]{1,60})(?:[(（]((?:"[^"\n]*"|\{[^{}\n]*\}|[^)）"{\n]){0,200})[)）]\s*)?(?:[:：][^\S\n]*|(?=「.*」\s*$))/s;
/** Someone with a line or two, who needs no entry in game.yaml. */
const WALK_ON =
  /^[(（]\s*as\s*["“]([^"”\n]+)["”]\s*[)）]\s*(?:[:：][^\S\n]*|(?=「))/;
/** One who is followed by another, as in `Mio (smile) & Ren:`. */
const FELLOW =
  /^([^:：(（「&＆\n]{1,60})(?:[(（]((?:\{[^{}\n]*\}|[^)）{\n]){0,200})[)）]\s*)?[&＆]\s*/;
/** The colon of a time or of a web address. */
const NO_NAME = /^[^:：]*(?:\d[:：]\d\d|:\/\/)/;

export function opensWithSpeaker(
  compilation: Compilation,
  written: string,
): boolean {
  const name = OPENING.exec(written.trim())?.[1];
  return name
    ? speakerTable(compilation.context).has(fold(name))
    : WALK_ON.test(written.trim());
}

export function readSpeech(
  compilation: Compilation,
  nodes: PhrasingContent[],
): Speech | undefined {
  let written = compilation.source(nodes);
  const walkOn = WALK_ON.exec(written);
  if (walkOn) {
    const attribution = {
      as: compileName(compilation, walkOn[1]!.replace(/\\([*_])/g, "$1")),
    };
    return {
      attribution,
      nodes: skip(compilation, nodes, walkOn[0].length) ?? [],
    };
  }

  const table = speakerTable(compilation.context);
  const speakers: Speaker[] = [];
  let passed = 0;
  // One character may be called "Mio & Ren".
  while (!opensWithSpeaker(compilation, written)) {
    const [fellow, name = "", aside] = FELLOW.exec(written) ?? [];
    const keys = table.get(fold(name));
    if (!fellow || !keys) break;
    speakers.push({ keys, name: name.trim(), aside });
    passed += fellow.length;
    written = written.slice(fellow.length);
  }

  const match = OPENING.exec(written);
  if (!match) return undefined;
  const [opening, name, aside] = match as unknown as string[];
  // The brackets may be part of the name, as in "Guard (north)".
  const whole = aside && table.get(fold(opening!.replace(/[:：]\s*$/, "")));
  const keys = whole || table.get(fold(name!));
  if (!keys) {
    if (!NO_NAME.test(written))
      noteUnknownSpeaker(
        compilation,
        name!.trim(),
        written.slice(opening!.length),
      );
    return undefined;
  }
  const rest = skip(compilation, nodes, passed + opening!.length);
  if (!rest) return undefined;
  speakers.push({ keys, name: name!.trim(), aside: whole ? undefined : aside });
  return { attribution: readAttribution(compilation, speakers), nodes: rest };
}

/** The nodes after the first `length` characters of their source. Undefined when that would cut markup in two. */
function skip(
  compilation: Compilation,
  nodes: PhrasingContent[],
  length: number,
): PhrasingContent[] | undefined {
  for (const [at, node] of nodes.entries()) {
    if (length === 0) return nodes.slice(at);
    const own = compilation.source([node]).length;
    if (own > length)
      return node.type === "text"
        ? [textFrom(node, length), ...nodes.slice(at + 1)]
        : undefined;
    length -= own;
  }
  return [];
}
