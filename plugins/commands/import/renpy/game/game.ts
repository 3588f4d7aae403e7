// What the parts of a conversion share.
import { Cast } from "./cast.ts";
import type { Statement } from "../read/lexer.ts";
import { Media } from "./media.ts";
import { calledLabels, Outline, type Label } from "../read/outline.ts";
import { Report } from "../report.ts";
import { Styles } from "./styles.ts";
import type { TextScope } from "../statements/text.ts";
import type { Translations } from "../read/translations.ts";
import { Variables } from "./variables.ts";

export class Game {
  readonly report = new Report();
  readonly styles = new Styles();
  readonly outline: Outline;
  readonly cast: Cast;
  readonly media: Media;
  readonly variables: Variables;
  readonly called: Set<Label>;
  readonly translations: Translations;
  /** The tags that `scene` shows. */
  readonly backdrops = new Set(["bg"]);

  constructor(
    files: string[],
    scripts: Map<string, Statement[]>,
    translations: Translations,
  ) {
    this.outline = new Outline(scripts);
    this.cast = new Cast(this.outline, this.report);
    this.media = new Media(files, this.outline);
    this.variables = new Variables(this.outline);
    this.called = calledLabels(this.outline);
    this.translations = translations;
    for (const [{ code }] of this.outline.story) {
      const tag = /^scene +(?!expression )(\S+)/.exec(code)?.[1];
      if (tag) this.backdrops.add(tag.toLowerCase());
    }
  }

  /** Whether the statement has gone into game.yaml, or into the names of files. */
  declares(statement: Statement): boolean {
    return [this.cast, this.media, this.variables].some(({ declarations }) =>
      declarations.has(statement),
    );
  }

  scope(statement: Statement, under?: Label): TextScope {
    const note = (difference: string): void =>
      this.report.change(statement, difference);
    const speaker = (variable: string): string | undefined =>
      this.cast.speakers.get(variable.replace(/\.name$/, ""))?.member?.name;
    const { styles } = this;
    return { ...this.variables.names(under, note), speaker, styles };
  }

  /** The script with the label `start` becomes start.md. */
  sceneOf(file: string): string {
    if (file === this.outline.labels.get("start")?.statement.file)
      return "start.md";
    return file.replace(/\.rpy$/i, ".md").replace(/^start\.md$/i, "start-2.md");
  }
}
