// Which screens are up at a point of a scene. Where only play can tell, a variable for each tag holds the screen that has it.
import { slugOf } from "../../story/names.ts";
import { keyOf, screenTag, type ScreenUse } from "../game/shown-screens.ts";
import { same } from "../python/questions.ts";
import { lookUp } from "../python/reading.ts";
import { constant, type Value } from "../python/terms.ts";
import type { Statement } from "../read/lexer.ts";
import type { Script } from "./script.ts";

export interface ScreenUp extends ScreenUse {
  /** When it is up. Absent where that is certain. */
  test?: Value;
}

const variableFor = (tag: string): string => `shown_${slugOf(tag, "_")}`;

export class ScreensUp {
  private script: Script;
  /** Those that were shown just now, and are offered with what follows. */
  private waiting: ScreenUse[] = [];
  /** Those that stay, of the ones shown under the label at hand. */
  private staying: ScreenUse[] = [];

  constructor(script: Script) {
    this.script = script;
  }

  startLabel(): void {
    this.staying = [];
  }

  show(use: ScreenUse, statement: Statement): void {
    this.set(use.name, keyOf(use), statement);
  }

  hide(name: string, statement: Statement): void {
    this.set(name, "", statement);
  }

  offerLater(use: ScreenUse): void {
    this.waiting.push(use);
  }

  /** It is offered again wherever the story waits, until it is hidden. */
  keep(use: ScreenUse, outlastsLabel: boolean): void {
    const { game, node } = this.script;
    this.staying.push(use);
    if (outlastsLabel && game.shownScreens.add(use, node)) game.store.version++;
  }

  /** Those that wait to be offered. */
  takeNew(statement: Statement): ScreenUp[] {
    return this.withTests(this.waiting.splice(0), statement);
  }

  /** All that may be up. */
  takeAll(statement: Statement): ScreenUp[] {
    const { game, label } = this.script;
    const earlier = game.shownScreens.upAt(label?.name ?? "");
    return this.withTests(
      [...earlier, ...this.staying, ...this.waiting.splice(0)],
      statement,
    );
  }

  private withTests(uses: ScreenUse[], statement: Statement): ScreenUp[] {
    const { script } = this;
    const { outline, store } = script.game;
    return [...new Map(uses.map((use) => [keyOf(use), use]))].flatMap(
      ([key, use]) => {
        const tag = screenTag(outline, use.name);
        const certain = script.known.get<string>(`screen ${tag}`);
        if (certain !== undefined) return certain === key ? use : [];
        const scope = script.scope(statement);
        store.thaw(variableFor(tag));
        return {
          ...use,
          test: same(scope, lookUp(scope, variableFor(tag)), constant(key)),
        };
      },
    );
  }

  private set(name: string, key: string, statement: Statement): void {
    const { script } = this;
    const { outline, store } = script.game;
    const tag = screenTag(outline, name);
    const isSame = script.known.get(`screen ${tag}`) === key;
    script.known.set(`screen ${tag}`, key);
    if (!isSame && store.changing.has(variableFor(tag)))
      script.convertCode(
        `$ ${variableFor(tag)} = ${JSON.stringify(key)}`,
        statement,
      );
  }
}
