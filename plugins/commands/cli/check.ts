import { InvalidArgumentError, Option, type Command } from "commander";
import { formatAnnotations } from "../../analysis/check/annotations.ts";
import { checkingEffort } from "../../analysis/check/effort.ts";
import { checkProject } from "../../analysis/report/check-project.ts";
import { formatSummary } from "../../analysis/report/summary.ts";
import { hasErrors } from "../../compiler/diagnostics/diagnostic.ts";
import { formatDiagnostics } from "../../compiler/diagnostics/report.ts";
import { loadProject } from "../../compiler/load/load-project.ts";

interface Options {
  json?: boolean;
  github?: boolean;
  strict?: boolean;
  effort: number;
}

const MAX_EFFORT = 1000;

function parseEffort(text: string): number {
  const times = Number(text);
  if (times > 0 && times <= MAX_EFFORT) return times;
  throw new InvalidArgumentError(
    `Give a number above 0 and up to ${MAX_EFFORT}, such as 10.`,
  );
}

export function register(program: Command): void {
  program
    .command("check")
    .description("report mistakes, and prove which endings can be reached")
    .argument("[dir]", "the folder that holds content/", ".")
    .option("--json", "print the report as JSON")
    .addOption(
      new Option("--github", "print GitHub Actions annotations").conflicts(
        "json",
      ),
    )
    .option("--strict", "make the warnings of the route analysis errors")
    .option(
      "--effort <times>",
      "search so many times as long for what is unknown",
      parseEffort,
      1,
    )
    .action(async (dir: string, { json, github, strict, effort }: Options) => {
      const project = await loadProject(dir);
      const report = await checkProject(project, {
        strict,
        effort: checkingEffort(effort),
      });
      const { diagnostics } = report;
      if (hasErrors(diagnostics)) process.exitCode = 1;
      if (json) return console.log(JSON.stringify(report));

      const root = process.env.GITHUB_WORKSPACE ?? process.cwd();
      const problems = github
        ? formatAnnotations(diagnostics, project.dir, root).join("\n")
        : formatDiagnostics(diagnostics, project.dir, process.stdout.isTTY);
      console.log(
        [problems, formatSummary(report)].filter(Boolean).join("\n\n"),
      );
    });
}
