import path from "node:path";
import type { Diagnostic } from "../../compiler/diagnostics/diagnostic.ts";
import { printable } from "../../compiler/diagnostics/report.ts";

/** GitHub Actions' workflow commands, which mark lines in a pull request. They name files from `root`, the checkout. */
export function formatAnnotations(
  diagnostics: readonly Diagnostic[],
  dir: string,
  root: string,
): string[] {
  return diagnostics.map((diagnostic) => {
    const { severity, line, column, code, message, hint } = diagnostic;
    const file = path
      .relative(root, path.join(dir, diagnostic.file))
      .replaceAll(path.sep, "/");
    const place = `file=${escape(file, /[%\r\n:,]/g)},line=${line},col=${column}`;
    const text = escape(`${message}\n${hint}`, /[%\r\n]/g);
    return `::${severity} ${place},title=${code}::${text}`;
  });
}

function escape(text: string, special: RegExp): string {
  return printable(text.replace(special, encodeURIComponent));
}
