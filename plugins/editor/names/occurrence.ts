import type { Place } from "../../compiler/diagnostics/diagnostic.ts";
import type { CompiledScene } from "../../compiler/project/project.ts";
import { symbolsIn, type SymbolKind } from "../../compiler/project/symbols.ts";

/** A name in the symbol table. */
export interface Name {
  kind: SymbolKind;
  name: string;
}

export interface Occurrence extends Name {
  /** Empty where the name is only implied. */
  place: Place;
  defines?: boolean;
}

export function inScene(
  compiled: Pick<CompiledScene, "path" | "symbols">,
): Occurrence[] {
  return (["defined", "used"] as const).flatMap((role) =>
    (Object.keys(compiled.symbols[role]) as SymbolKind[]).flatMap((kind) =>
      symbolsIn(compiled, role, kind).map(([name, place]) => ({
        kind,
        name,
        place,
        defines: role === "defined",
      })),
    ),
  );
}

export const isWritten = ({ place }: Occurrence): boolean =>
  place.end!.column > place.column;

/** A cursor just after a name is still on it. */
export const holds = (
  { line, column, end }: Omit<Place, "file">,
  point: { line: number; column: number },
): boolean =>
  line === point.line && column <= point.column && point.column <= end!.column;
