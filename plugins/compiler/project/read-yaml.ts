import type { z } from "zod";
import { Mistake, type Diagnostic } from "../diagnostics/diagnostic.ts";
import { CONFLICT, mergeConflict } from "../diagnostics/merge-conflict.ts";
import { depthExceeds } from "./depth-exceeds.ts";
import { type ParsedYaml, parseYaml } from "./parse-yaml.ts";
import { explainIssue } from "./schema-issues.ts";

const MAX_DEPTH = 100;

export interface YamlFile<T> extends Pick<ParsedYaml, "placeOf" | "hasPoint"> {
  /** Undefined when there are errors. */
  data?: T;
  diagnostics: Diagnostic[];
}

/** Parses and validates YAML, with every mistake at its line. `lineOffset` is the number of lines before the text. */
export function readYaml<T>(
  text: string,
  file: string,
  schema: z.ZodType<T>,
  lineOffset = 0,
): YamlFile<T> {
  // A no-break space looks like a space, but YAML would make it part of a key.
  const spaced = text.replace(/^[ \u00a0]+(-\u00a0)?|:\u00a0/gm, (spaces) =>
    spaces.replaceAll("\u00a0", " "),
  );
  const { document, repeats, placeAt, ...places } = parseYaml(
    spaced,
    file,
    lineOffset,
  );
  const failed = (diagnostics: Diagnostic[]): YamlFile<T> => ({
    diagnostics,
    ...places,
  });

  const refuse = (mistake: Mistake, offset = 0): YamlFile<T> =>
    failed([mistake.at(placeAt(offset))]);

  const conflict = spaced.search(CONFLICT);
  if (conflict >= 0) return refuse(mergeConflict(), conflict);
  if (document.errors.length > 0) {
    const fence = spaced.search(/^```/m);
    if (fence >= 0) {
      const message =
        "This is a Markdown code fence, which is no part of YAML.";
      const hint = "Remove the lines that start with three backticks.";
      return refuse(new Mistake("bad-yaml", message, hint), fence);
    }
    return failed(
      document.errors.map(({ code, message, pos }) =>
        syntaxMistake(code, message).at(placeAt(...pos)),
      ),
    );
  }
  const curly = findCurlyQuotes(spaced);
  if (curly >= 0) {
    const message = "YAML does not read curly quotes as quotes.";
    const hint = `Use straight quotes. To keep curly ones as part of the text, put straight ones around them.`;
    return refuse(new Mistake("curly-quotes", message, hint), curly);
  }

  let raw: unknown;
  try {
    raw = document.toJS();
  } catch (error) {
    return refuse(syntaxMistake("BAD_ALIAS", (error as Error).message));
  }
  if (depthExceeds(raw, MAX_DEPTH)) {
    const message = `The YAML is nested more than ${MAX_DEPTH} levels deep.`;
    const hint =
      "Flatten it, and see that no alias stands inside its own anchor.";
    return refuse(new Mistake("too-deep", message, hint));
  }
  if (repeats.length > 0) {
    const message = "This key is already written above.";
    const hint = "Remove one of the two, or rename it.";
    return failed(
      repeats.map((it) => new Mistake("bad-yaml", message, hint).at(it)),
    );
  }
  const result = schema.safeParse(withoutEmptyEntries(raw));
  if (result.success) return { data: result.data, diagnostics: [], ...places };
  return failed(
    result.error.issues
      .flatMap((issue) => explainIssue(issue, [], schema))
      .map(([path, mistake]) => mistake.at(places.placeOf(path))),
  );
}

/** A value that starts and ends with a curly quote, where straight ones would have been syntax. */
function findCurlyQuotes(text: string): number {
  return text.search(
    /(?<=^[^#"'\n]*(?:: +|[[,] *|^ *- +))(?:“[^“”\n]*”|‘[^‘’\n]*’) *(?=[,\]}]|$)/m,
  );
}

/** `vars:` with nothing under it is the same as no `vars:`. */
function withoutEmptyEntries(raw: unknown): unknown {
  if (typeof raw !== "object" || Array.isArray(raw)) return raw;
  return Object.fromEntries(
    Object.entries(raw ?? {}).filter(([, value]) => value !== null),
  );
}

function syntaxMistake(code: string, message: string): Mistake {
  const hint =
    code === "TAB_AS_INDENT"
      ? "Indent YAML with spaces, never tabs."
      : "Check the indentation, and put quotes around a value that holds a colon, a # or braces.";
  return new Mistake("bad-yaml", `${message}.`, hint);
}
