import type { VoiceCoverage } from "../voice/check-voices.ts";
import type { Count } from "../translate/translation.ts";

export interface Coverage {
  code: string;
  /** Absent for the source language. */
  story?: Count;
  interface: Count;
  /** How many translations are to be reviewed. */
  review: number;
  /** Absent for a language with no recordings. */
  voice?: VoiceCoverage;
}

/** A line for each language that has something to tell. */
export function describeCoverage(languages: Coverage[]): string[] {
  const number = (value: number): string => value.toLocaleString("en");
  const share = ({ translated, total }: Count): string =>
    `${number(translated)} of ${number(total)} (${total ? Math.floor((100 * translated) / total) : 100}%)`;
  return languages.flatMap(
    ({ code, story, interface: words, review, voice }) => {
      const facts = [
        story && `story ${share(story)}`,
        (story || words.translated < words.total) &&
          `interface ${share(words)}`,
        (story || review > 0) && `${number(review)} to review`,
        voice &&
          `voice ${number(voice.recorded)} recorded, ${number(voice.missing.length)} missing, ${number(voice.outdated.length)} outdated, ${number(voice.orphaned.length)} orphaned`,
      ].filter(Boolean);
      return facts.length > 0 ? `Language ${code}: ${facts.join("; ")}` : [];
    },
  );
}
