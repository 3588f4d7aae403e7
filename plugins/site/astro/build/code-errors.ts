// Reports what the bundler finds wrong with a game's components as the compiler would: at its line, with no stack trace.
import { readFileSync } from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { normalizePath, type Plugin, type Rolldown } from "vite";
import {
  Mistake,
  placeAt,
  type Diagnostic,
  type Place,
} from "../../../compiler/diagnostics/diagnostic.ts";
import { sceneOfId } from "../virtual-modules.ts";

export function codeErrors(
  dir: string,
  fail: (diagnostics: Diagnostic[]) => never,
): Plugin {
  const unresolved: Diagnostic[] = [];

  /** The writer's file that a module stands for, if there is one. */
  function fileOf(id = ""): string | undefined {
    const scene = sceneOfId(id);
    if (scene) return `content/${scene}`;
    const file = normalizePath(path.relative(dir, id.replace(/\?.*/, "")));
    const isGames = /^(content\/|paperstage\.config\.)/.test(file);
    return path.isAbsolute(id) && isGames ? file : undefined;
  }

  function diagnose(error: Rolldown.RollupError): Diagnostic[] {
    const file = fileOf(error.id);
    if (!file) return [];
    const cause = stripVTControlCharacters(error.message)
      .split("\n")[0]!
      .replace(`${error.id}: `, "")
      .replace(/^\[\w+\] | \(\d+:\d+\)$/g, "")
      .replaceAll(`${normalizePath(path.relative(".", dir)) || "\0"}/`, "");
    // The bundler's own positions are in the compiled code.
    const { line = 1, column = 0 } = (error.plugin && error.loc) || {};
    const place = { file, line, column: column + 1 };
    return [badCode(cause, "Correct the code there.", place)];
  }

  return {
    name: "paperstage:code-errors",
    resolveId: {
      order: "post",
      handler(source, importer) {
        const file = fileOf(importer);
        if (!file) return;
        unresolved.push(
          badCode(
            `There is no "${source}" to import.`,
            "Correct the path, or install the package in the game's folder.",
            placeOfText(dir, file, source),
          ),
        );
        return { id: source, external: true };
      },
    },
    buildApp: {
      order: "pre",
      // No hook can replace the error of a failed bundle.
      async handler(builder) {
        const { build } = builder;
        builder.build = async (environment) => {
          const output = await build(environment).catch((error) => {
            const errors: Rolldown.RollupError[] = error.errors ?? [error];
            const found = errors.flatMap(diagnose);
            if (found.length < errors.length) throw error;
            return fail([...unresolved, ...found]);
          });
          return unresolved.length > 0 ? fail(unresolved) : output;
        };
      },
    },
  };
}

const badCode = (cause: string, hint: string, place: Place): Diagnostic =>
  new Mistake("bad-code", cause, hint).at(place);

function placeOfText(dir: string, file: string, text: string): Place {
  const source = readFileSync(path.join(dir, file), "utf8");
  return placeAt(file, source, source.indexOf(text));
}
