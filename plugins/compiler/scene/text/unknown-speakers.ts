// A line that opens like speech, with a name that is no character's.
import { distance } from "fastest-levenshtein";
import { hasSwappedLetters } from "../../diagnostics/suggest.ts";
import { fold, speakerTable } from "../commands/names.ts";
import type { Compilation } from "../compilation.ts";

/** Up to three words, or the `???` of someone not yet met. */
const LIKE_A_NAME =
  /^(?:\p{L}[\p{L}\p{M}\d.'’-]*(?: #?[\p{L}\p{M}\d.'’-]+){0,2}|[?？]+)$/u;
const CJK = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}`;
const SURELY_A_NAME = new RegExp(
  [
    String.raw`^\p{Lu}\S*(?: [\p{Lu}\d#]\S*){0,2}$|^[?？]+$`,
    String.raw`^\p{Lu}\S* (?:\w*(?:man|er|or|ist)|lady|boy|girl|child|guard|voice)$`,
    // It ends in no particle, and no verb of saying.
    String.raw`^[${CJK}]{1,6}[A-Z]?(?<![はがをにとでもて说說道问問想是])$`,
  ].join("|"),
  "u",
);
/** What stands before a colon in narration: labels, and the starts of sentences. */
const NOT_A_NAME =
  /^(?:note|hint|tip|warning|error|status|objective|goal|quest|rule|step|day|night|week|month|year|chapter|part|act|scene|episode|level|round|ending|(?:good|bad|true) end(?:ing)?|prologue|epilogue|time|date|location|place|name|age|to|from|subject|re|p\.?s|q|a|todo|fixme|i|you|he|she|it|we|they|the|this|that|there|one|first|second|and|but|then|so|or|no|yes|my|your|his|her|our|their|in|on|at|for)\b(?! (?:man|woman|boy|girl)$)/i;

/** `said` is what follows the colon. */
export function noteUnknownSpeaker(
  compilation: Compilation,
  written: string,
  said: string,
): void {
  // A word joiner does for `：` and `「` what a backslash does for `:`.
  if (/[\\\u2060]$/.test(written)) return;
  const name = written.replace(/^[*_]+|[*_]+$/g, "");
  const folded = fold(name);
  for (const [known, [key]] of speakerTable(compilation.context)) {
    if (!isOneSlip(folded, known)) continue;
    const meant = fold(key!) === known ? key : compilation.context.names[key!];
    return compilation.warn(
      "unknown-speaker",
      `"${written}" is not a declared character, so this line is narration.`,
      `Did you mean \`${meant}\`? For narration, write \`\\:\`.`,
    );
  }
  if (!LIKE_A_NAME.test(name)) return;
  // Speech is a sentence, where a label is followed by a value, and a screen's readout is all in capitals.
  const isSure =
    SURELY_A_NAME.test(name) &&
    !NOT_A_NAME.test(name) &&
    !/^[\p{Lu}\p{P}\p{S}\d\s]+$/u.test(name + said) &&
    /^[*_\s]*[^\p{Ll}\d{+\s*_-]/u.test(said) &&
    /[\p{P}\p{S}]\s*$|[^\0-\u2fff]/u.test(said);
  compilation.refer({ type: "unknown-speaker", name, isSure });
}

/** One letter wrong, missing or extra, or two swapped. */
function isOneSlip(name: string, known: string): boolean {
  if (Math.abs(name.length - known.length) > 1) return false;
  if (Math.max(name.length, known.length) < 2 || /^\d+$/.test(name))
    return false;
  return distance(name, known) <= 1 || hasSwappedLetters(name, known);
}
