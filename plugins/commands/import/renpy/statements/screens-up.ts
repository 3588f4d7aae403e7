// Which screens are up at a point of a scene. Where only play can tell, a variable for each tag holds the screen that has it.
import { slugOf } from "../../story/names.ts";
import {
  keyOf,
  screenTag,
  type ScreenChanges,
  type ScreenUse,
} from "../game/shown-screens.ts";
import { same } from "../python/questions.ts";
import { lookUp } from "../python/reading.ts";
import { constant, refuse, type Value } from "../python/terms.ts";
import type { Statement } from "../read/lexer.ts";
import type { Script } from "./script.ts";

export interface ScreenUp extends ScreenUse {
  /** When it is up. Absent where that is certain. */
  test?: Value;
}

const variableFor = (tag: string): string => `shown_${slugOf(tag, "_")}`;

const NO_CHANGES: ScreenChanges = { hidden: new Set(), shown: [] };

export class ScreensUp {
  private script: Script;
  /** Those that were shown just now, and are offered with what follows. */
  private waiting: ScreenUse[] = [];
  /** The label or screen at hand, and what has been done since its start. */
  private node = "";
  private changes = NO_CHANGES;
  /** Those that each of their own buttons takes down. They are not followed to other labels. */
  private passing = new Set<ScreenUse>();

  constructor(script: Script) {
    this.script = script;
  }

  start(node: string): void {
    [this.node, this.changes] = [node, NO_CHANGES];
  }

  leadTo(node: string): void {
    const { hidden, shown } = this.changes;
    this.script.game.shownScreens.link(this.node, node, {
      hidden,
      shown: shown.filter((it) => !this.passing.has(it)),
    });
  }

  /** Each way gives whether the script goes on after it. */
  branch(ways: (() => boolean)[]): void {
    const { node, changes } = this;
    const ends: ScreenChanges[] = [];
    this.script.known.branch(
      ways.map((way) => () => {
        [this.node, this.changes] = [node, changes];
        if (!way()) return false;
        // A label inside the way may have been reached with other screens up.
        ends.push(
          this.node === node
            ? this.changes
            : { ...this.changes, shown: this.mayBeUp() },
        );
        return true;
      }),
    );
    const [first = changes] = ends;
    this.node = node;
    this.changes = {
      hidden: new Set(
        [...first.hidden].filter((tag) =>
          ends.every(({ hidden }) => hidden.has(tag)),
        ),
      ),
      shown: [...new Set(ends.flatMap(({ shown }) => shown))],
    };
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
    const { store, shownScreens } = this.script.game;
    this.changes = { ...this.changes, shown: [...this.changes.shown, use] };
    if (!outlastsLabel) this.passing.add(use);
    // Only the next round knows where it stays up.
    else store.version += Number(shownScreens.isNew(use));
  }

  /** Refuses code that waits for the player where no screen is offered: what it waits on is made in Python. */
  refuseBlindWait(python: string): void {
    const isBlind =
      /\bui\.interact\(/.test(python) && !this.waiting[0] && !this.mayBeUp()[0];
    if (isBlind) refuse("the result of ui.interact");
  }

  /** Those that wait to be offered. */
  takeNew(statement: Statement): ScreenUp[] {
    return this.withTests(this.waiting.splice(0), statement);
  }

  /** All that may be up. */
  takeAll(statement: Statement): ScreenUp[] {
    return this.withTests(
      [...this.mayBeUp(), ...this.waiting.splice(0)],
      statement,
    );
  }

  /** For a called screen. One that comes and goes joins only those of its own label, or every room would list it. */
  takeNear(statement: Statement): ScreenUp[] {
    const { hidden } = this.script.game.shownScreens;
    const near = this.mayBeUp().filter(
      (it) => this.changes.shown.includes(it) || !hidden.has(it.name),
    );
    return this.withTests([...near, ...this.waiting.splice(0)], statement);
  }

  private mayBeUp(): ScreenUse[] {
    return this.script.game.shownScreens.after(this.node, this.changes);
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
    const { hidden, shown } = this.changes;
    this.changes = {
      hidden: new Set(hidden).add(tag),
      shown: shown.filter((it) => screenTag(outline, it.name) !== tag),
    };
    const isSame = script.known.get(`screen ${tag}`) === key;
    script.known.set(`screen ${tag}`, key);
    if (!isSame && store.changing.has(variableFor(tag)))
      script.convertCode(
        `$ ${variableFor(tag)} = ${JSON.stringify(key)}`,
        statement,
      );
  }
}
