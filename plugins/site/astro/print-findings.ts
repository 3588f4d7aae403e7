import type { Diagnostic } from "../../compiler/diagnostics/diagnostic.ts";
import { printDiagnostics } from "../../compiler/diagnostics/report.ts";

const WARNINGS_SHOWN = 10;

/** Every error, but only the first warnings: a long story can have enough to bury the errors. */
export function printFindings(
  diagnostics: readonly Diagnostic[],
  dir: string,
): void {
  const hidden = new Set(
    diagnostics
      .filter(({ severity }) => severity === "warning")
      .slice(WARNINGS_SHOWN),
  );
  printDiagnostics(
    diagnostics.filter((it) => !hidden.has(it)),
    dir,
  );
  if (hidden.size > 0)
    console.error(`and ${hidden.size} more, which \`paperstage check\` lists`);
}
