// The variables and functions that the converted story uses.
import { toYaml } from "../../story/yaml.ts";
import type { Game } from "../game/game.ts";
import { declarationOf } from "../python/declarations.ts";
import { HELPERS } from "../python/operators.ts";
import type { Script } from "../statements/script.ts";
import { nameText } from "./game-file.ts";

const CODE = /`[^`\n]*`|\{[^{}\n]*\}/g;
const NAME = /(meta\.)?[\p{L}_][\p{L}\p{N}_]*/gu;

export class Declarations {
  readonly functions: Record<string, string> = {};
  private game: Game;
  private used = new Set<string>();

  constructor(game: Game, scripts: Script[]) {
    this.game = game;
    const use = (code: string): void =>
      code.match(NAME)?.forEach((name) => this.used.add(name));
    const texts = [
      ...scripts.flatMap(({ page }) => page.texts),
      ...[...game.cast.members.values()].map(({ name }) =>
        nameText(game, name),
      ),
    ];
    for (const text of texts) text.match(CODE)?.forEach(use);
    const all = [...game.functions, ...Object.entries(HELPERS)];
    const byName = new Map(
      all.map((entry) => [entry[0].split("(")[0]!, entry]),
    );
    for (const name of this.used) {
      const [heading, body] = byName.get(name) ?? [];
      if (heading) use((this.functions[heading] = body!));
    }
  }

  /** Those of a scene, or without one the globals. */
  variables(scene?: string, isMeta = false): Record<string, unknown> {
    const entries = [...this.game.store.named].flatMap(([code, slot]) => {
      if (
        !this.used.has(code) ||
        slot.file !== scene ||
        code.startsWith("meta.") !== isMeta
      )
        return [];
      const declared = declarationOf(slot);
      if (!isMeta) return [[code, declared]];
      const whole =
        typeof declared === "object" && !Array.isArray(declared)
          ? declared
          : { default: declared };
      // By default a flag that was ever true stays so, and a number keeps its greatest.
      return [[code.slice("meta.".length), { ...whole, merge: "latest" }]];
    });
    return Object.fromEntries(entries);
  }

  frontMatter(scene: string): string {
    const vars = this.variables(scene);
    return Object.keys(vars).length === 0
      ? ""
      : `---\n${toYaml({ vars })}---\n\n`;
  }
}
