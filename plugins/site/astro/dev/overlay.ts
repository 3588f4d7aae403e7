import path from "node:path";
import type { ErrorPayload } from "vite";
import type { Diagnostic } from "../../../compiler/diagnostics/diagnostic.ts";
import { formatDiagnostics } from "../../../compiler/diagnostics/report.ts";

/** Astro's overlay takes most of its fields as HTML. */
const escape = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** Leads with the first error, and lists them all. */
export function overlayFor(
  diagnostics: readonly Diagnostic[],
  dir: string,
): ErrorPayload {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const { code, message, hint, file, line, column } = errors[0]!;
  const report = formatDiagnostics(errors, dir);
  const err = {
    name: code,
    title: `The game has ${errors.length === 1 ? "an error" : `${errors.length} errors`}.`,
    message: escape(message),
    hint: escape(hint),
    loc: { file: path.join(dir, file), line, column },
    highlightedCode: `<pre style="margin:0;padding:0 24px 16px;white-space:pre-wrap"><code>${escape(report)}</code></pre>`,
    // What the overlay's copy button copies.
    stack: errors
      .map((it) => `${it.file}:${it.line}:${it.column} ${it.message}`)
      .join("\n"),
  };
  return { type: "error", err };
}
