// In a unified pipeline, a mistake is a message on the file.
import type { Position } from "unist";
import type { VFile } from "vfile";
import {
  Mistake,
  placeIn,
  type Diagnostic,
  type Explanation,
} from "./diagnostic.ts";

const SOURCE = "paperstage";

export function addMessage(
  file: VFile,
  { code, message, hint }: Explanation,
  place: Position,
  severity: Diagnostic["severity"] = "error",
): void {
  const added = file.message(message, { place, ruleId: code, source: SOURCE });
  added.note = hint;
  added.fatal = severity === "error";
}

/** Ours, and those that the writer's plugins have left. */
export function diagnosticsOf(file: VFile): Diagnostic[] {
  return file.messages.map((message) => {
    const { source, ruleId, reason, note, fatal, place, line, column } =
      message;
    const plugin = source ? `The plugin ${source}` : "A plugin";
    const mistake =
      source === SOURCE
        ? new Mistake(ruleId!, reason, note!)
        : new Mistake(
            "remark-plugin",
            reason,
            note ?? `${plugin} under \`remarkPlugins\` in the config says so.`,
          );
    return mistake.at(
      place && "start" in place
        ? placeIn(file.path, place)
        : { file: file.path, line, column },
      fatal ? "error" : "warning",
    );
  });
}
