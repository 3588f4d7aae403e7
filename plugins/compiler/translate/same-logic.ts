// A translation changes words. What a line draws and what it does on stage stay the source's, so a save fits every language.
import { contentsOfText, partsOf } from "../../../src/story/contents.ts";
import type { Expression } from "../../../src/story/expression.ts";
import { TERM, termsIn } from "../../../src/story/mentions.ts";
import {
  spansIn,
  type Template,
  type TemplateSpan,
} from "../../../src/story/text.ts";
import { Mistake } from "../diagnostics/diagnostic.ts";

type Draw = Extract<Expression, ["random" | "roll", ...unknown[]]>;
type Cue = Extract<TemplateSpan, { type: "command" }>;

const spansOf = (template: Template): TemplateSpan[] =>
  typeof template === "string" ? [template] : template;

/** `translation` is freshly compiled, and is changed in place. Throws a `Mistake` if its luck is not the source's. */
export function withSourceLogic(
  translation: Template,
  source: Template,
): Template {
  if (typeof translation === "string" && typeof source === "string")
    return translation;
  shareDraws(translation, source);
  const lacking = [
    ...lackingCues(translation, source),
    ...lackingTerms(translation, source),
  ];
  return lacking.length > 0
    ? [...spansOf(translation), ...lacking]
    : translation;
}

function drawsOf(template: Template): Draw[] {
  return contentsOfText(template)
    .shown.flatMap(partsOf)
    .filter(
      (part): part is Draw =>
        typeof part === "object" && /^(random|roll)$/.test(part[0]),
    );
}

const isNamed = (draw: Draw): boolean => draw[3].startsWith("#");
const shapeOf = (draw: Draw): string => JSON.stringify(draw.slice(0, 3));

function shareDraws(translation: Template, source: Template): void {
  const offered = drawsOf(source).filter((draw) => !isNamed(draw));
  const used = new Set<Draw>();
  for (const draw of drawsOf(translation)) {
    if (isNamed(draw)) continue;
    const alike = offered.filter((other) => shapeOf(other) === shapeOf(draw));
    const twin = alike.find((other) => !used.has(other)) ?? alike.at(-1);
    if (!twin)
      throw otherLogic(
        `This translation has a \`${draw[0]}\` that the source does not have.`,
      );
    used.add(twin);
    draw[3] = twin[3];
  }

  // A named stream is shared with the rest of the story, which one draw more or less would change.
  const named = (template: Template): string =>
    JSON.stringify(
      only(spansOf(template), (span) => drawsOf([span]).some(isNamed)),
    );
  if (named(translation) !== named(source))
    throw otherLogic(
      "This translation does not draw from named streams as the source does.",
    );
}

function lackingCues(translation: Template, source: Template): TemplateSpan[] {
  const lacking = new Set(cuesOf(source));
  if (lacking.size === 0) return [];
  const take = (fits: (cue: Cue) => boolean): boolean => {
    const cue = [...lacking].find(fits);
    return !!cue && lacking.delete(cue);
  };
  // One with other arguments, such as a translated toast, stands in for the source's.
  cuesOf(translation)
    .filter(
      (own) => !take((cue) => JSON.stringify(cue) === JSON.stringify(own)),
    )
    .forEach((own) => take(({ name }) => name === own.name));
  return only(spansOf(source), (span) => lacking.has(span as Cue));
}

/** A line unlocks the same terms in every language, though a translation may have no words that link to one. */
function lackingTerms(translation: Template, source: Template): TemplateSpan[] {
  const linked = termsIn(translation);
  const isLacking = (span: TemplateSpan): boolean =>
    typeof span !== "string" &&
    span.type === "component" &&
    span.name === TERM &&
    !linked.includes(span.props.key as string);
  return only(spansOf(source), isLacking);
}

function cuesOf(template: Template): Cue[] {
  return spansIn(template).filter((span) => span.type === "command");
}

/** The wanted spans under the conditions that guard them, without words or markup. */
function only(
  spans: TemplateSpan[],
  isWanted: (span: TemplateSpan) => boolean,
): TemplateSpan[] {
  return spans.flatMap((span): TemplateSpan | TemplateSpan[] => {
    if (typeof span === "string") return [];
    if (span.type === "component" && span.name === TERM) {
      const bare = {
        ...span,
        props: { ...span.props, plain: true },
        children: [],
      };
      return [
        ...(isWanted(bare) ? [bare] : []),
        ...only(span.children, isWanted),
      ];
    }
    if ("children" in span) return only(span.children, isWanted);
    if (span.type !== "if") return isWanted(span) ? span : [];
    const kept = {
      ...span,
      then: only(span.then, isWanted),
      else: only(span.else, isWanted),
    };
    return kept.then.length + kept.else.length > 0 || isWanted(kept)
      ? kept
      : [];
  });
}

export function otherLogic(message: string): Mistake {
  return new Mistake(
    "translation-logic",
    message,
    "Logic stays in the source. Copy its expression as it is, or change the source first.",
  );
}
