// The thread that story-thread.ts starts.
import { parentPort, workerData } from "node:worker_threads";
import { byPlace } from "../../../compiler/diagnostics/diagnostic.ts";
import { loadProject } from "../../../compiler/load/load-project.ts";
import { distinct } from "../../../compiler/languages/check-languages.ts";
import { assembleSite, type SiteOptions } from "../files/assemble-site.ts";
import type { Verdict } from "./story-thread.ts";

const { dir, options } = workerData as { dir: string; options: SiteOptions };
const project = await loadProject(dir);
const { site, languages, diagnostics } = await assembleSite(project, options);
parentPort!.postMessage(site);

let verdict: Verdict = { diagnostics, summary: "" };
if (site) {
  const { checkProject } =
    await import("../../../analysis/report/check-project.ts");
  const { formatSummary } = await import("../../../analysis/report/summary.ts");
  // The checker has its own view of the compiler's warnings.
  const others = diagnostics.filter((it) => !project.diagnostics.includes(it));
  const report = await checkProject(project, { languages });
  verdict = {
    diagnostics: distinct([...report.diagnostics, ...others]).sort(byPlace),
    summary: formatSummary(report),
  };
}
parentPort!.postMessage(verdict);
