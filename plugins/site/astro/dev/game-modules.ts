// The game's own code, as the dev server knows it.
import { SourceMap, type SourceMapPayload } from "node:module";
import path from "node:path";
import {
  normalizePath,
  type DevEnvironment,
  type EnvironmentModuleNode,
} from "vite";
import type { CodeFailure } from "../../../../src/dev/protocol.ts";
import {
  Mistake,
  type Diagnostic,
} from "../../../compiler/diagnostics/diagnostic.ts";
import { playerFile } from "../../player-files.ts";

/** Vite would swap such a module in place, and the game would start again at its title. Styles it can swap. */
export function needsNewPage(changed: EnvironmentModuleNode): boolean {
  if (/(?<!\.module)\.css$/.test(changed.id ?? "")) return false;
  const users = new Set([changed]);
  for (const { file, importers } of users) {
    if (file === playerFile("ui/app.tsx")) return true;
    for (const importer of importers) users.add(importer);
  }
  return false;
}

/** What the page threw, at its line in the source. */
export async function diagnoseFailure(
  { message, at }: CodeFailure,
  { moduleGraph }: DevEnvironment,
  dir: string,
): Promise<Diagnostic> {
  const mistake = new Mistake(
    "bad-code",
    message,
    "Correct the code, and the game goes on.",
  );
  const module = at && (await moduleGraph.getModuleByUrl(decodeURI(at.url)));
  if (!module?.file) return mistake.at({ file: "content" });
  const map = module.transformResult?.map as SourceMapPayload | undefined;
  const origin: { lineNumber?: number; columnNumber?: number } = map?.mappings
    ? new SourceMap(map).findOrigin(at!.line, at!.column)
    : {};
  return mistake.at({
    file: normalizePath(path.relative(dir, module.file)),
    line: origin.lineNumber ?? at!.line,
    column: origin.columnNumber ?? at!.column,
  });
}
