import type { Command } from "commander";
import { checkProject } from "../check/check-project.ts";
import { hasErrors } from "../diagnostics/diagnostic.ts";
import { formatDiagnostics } from "../diagnostics/report.ts";
import { loadProject } from "../project/load-project.ts";

export function register(program: Command): void {
  program
    .command("check")
    .description("report mistakes, and prove which endings can be reached")
    .argument("[dir]", "the folder that holds content/", ".")
    .option("--json", "print the report as JSON")
    .action(async (dir: string, options: { json?: boolean }) => {
      const project = await loadProject(dir);
      const report = await checkProject(project);
      console.log(
        options.json
          ? JSON.stringify(report)
          : formatDiagnostics(
              report.diagnostics,
              project.dir,
              process.stdout.isTTY,
            ),
      );
      if (hasErrors(report.diagnostics)) process.exitCode = 1;
    });
}
