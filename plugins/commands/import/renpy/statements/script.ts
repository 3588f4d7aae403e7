// One scene as it is being written.
import { Known } from "../../story/known.ts";
import { Sections } from "../../story/names.ts";
import { Page } from "../../story/page.ts";
import { placeOf, tolerating, Unconvertible } from "../../story/report.ts";
import type { Game } from "../game/game.ts";
import type { Stage } from "../pictures/stage.ts";
import { newScope, type Scope } from "../python/scope.ts";
import { isMistake } from "../python/terms.ts";
import { lex, type Statement } from "../read/lexer.ts";
import type { Label } from "../read/outline.ts";
import type { Widget } from "../screens/widget.ts";
import { Dialogue } from "./dialogue.ts";
import { ScreenSections } from "./screen-sections.ts";
import { ScreensUp } from "./screens-up.ts";
import { convertBlock } from "./statements.ts";
import type { TextScope } from "./text.ts";
import { declareParams } from "./transfers.ts";
import { valueIn } from "./values.ts";

export class Script {
  readonly game: Game;
  readonly scene: string;
  readonly page = new Page();
  readonly known = new Known();
  readonly dialogue = new Dialogue(this);
  readonly screensUp = new ScreensUp(this);
  /** These two are shared by all of a game's scenes. The second has a call of each function that became a section. */
  readonly screenSections: ScreenSections;
  readonly sectionSources: Map<string, Statement>;
  /** The label above the statement at hand, and the last that translation ids are made from. */
  label: Label | undefined;
  idLabel: string | undefined;
  /** Its place in the game's flow: the label, or a gap under it. */
  node = "";
  /** Whether the story never goes on from here to the next statement. */
  hasLeft = false;
  /** Of a screen that is shown over the next menu. */
  timer: Widget | undefined;
  /** What follows the statement at hand, as far as the story goes straight on. */
  next: Statement[] = [];
  /** A statement that was converted with the one before it. */
  converted: Statement | undefined;
  /** The last `return` that directly follows a call. */
  tailReturn: Statement | undefined;
  private broken: ReadonlyMap<string, string>;
  private sections = new Sections();
  private isWindowHidden = false;

  /** `broken` are the places whose conversion did not compile. Without `first`, this is the scene of the screens. */
  constructor(
    game: Game,
    scene: string,
    broken: ReadonlyMap<string, string>,
    first?: Script,
    labels: Label[] = [],
  ) {
    this.game = game;
    this.scene = scene;
    this.broken = broken;
    this.screenSections = first?.screenSections ?? new ScreenSections(this);
    this.sectionSources = first?.sectionSources ?? new Map();
    for (const { title } of labels) this.sections.add(title);
  }

  isBroken(statement: Statement): boolean {
    return this.broken.has(placeOf(statement));
  }

  refuseBroken(statement: Statement): void {
    if (this.isBroken(statement))
      throw new Unconvertible(
        `its conversion does not build. ${this.broken.get(placeOf(statement))}`,
      );
  }

  scope(statement: Statement): Scope {
    return newScope(
      this.game,
      (difference) => this.game.report.add("changed", statement, difference),
      this.label,
    );
  }

  stage(statement: Statement): Stage<Game> {
    return { game: this.game, scope: this.scope(statement), known: this.known };
  }

  textScope(statement: Statement): TextScope {
    const { cast, styles } = this.game;
    const scope = this.scope(statement);
    return {
      value: (python, format) =>
        tolerating(() => valueIn(python, format, scope)),
      speaker: (variable) =>
        cast.speakers.get(variable.replace(/\.name$/, ""))?.member?.name,
      note: scope.note,
      mark: (what) => this.mark(statement, what),
      styles,
    };
  }

  convertBlock(block: Statement[], after: Statement[] = []): void {
    convertBlock(this, block, after);
  }

  /** A statement that the import wrote itself, in the place of `origin`. */
  convertCode(code: string, origin: Statement): void {
    const placed = ({ code, opensBlock, block }: Statement): Statement => ({
      ...origin,
      code,
      opensBlock,
      block: block.map(placed),
      comments: [],
    });
    this.convertBlock(lex(code, origin.file).map(placed), this.next);
  }

  /** Converts the ways that the story can take from here. */
  branch(ways: (() => unknown)[]): void {
    const goesOn: boolean[] = [];
    this.screensUp.branch(
      ways.map((way) => () => {
        this.hasLeft = false;
        way();
        goesOn.push(!this.hasLeft);
        return !this.hasLeft;
      }),
    );
    this.hasLeft = !goesOn.includes(true);
  }

  /** Writes an `if` with a branch for each test. */
  convertCases(
    cases: [test: string, work: () => void][],
    statement: Statement,
    otherwise?: () => void,
  ): void {
    const line = (text: string): void =>
      this.page.add("other", `\`${text}\``, statement);
    const ways = cases.map(([test, work], at) => () => {
      line(`${at > 0 ? "else " : ""}if ${test}`);
      work();
    });
    this.showWindow(statement);
    this.branch([...ways, () => otherwise && (line("else"), otherwise())]);
    line("end");
  }

  /** The story can go from here to a label, or to a screen's choice. */
  leadTo(node: string, isCall = false): void {
    this.game.flow.link(this.node, node, isCall);
    this.screensUp.leadTo(node);
  }

  countLine(): void {
    this.game.flow.count(this.node);
  }

  /** What could change where the story goes is marked for the writer. */
  leave(
    statement: Statement,
    what: string,
    steers = false,
    source = statement.source(),
    lead = "Not converted",
  ): void {
    const gap = source.includes("\n") ? "\n" : " ";
    this.page.addComment(
      `${lead} (${placeOf(statement)}):${gap}${source}`,
      statement,
    );
    if (steers && /^(call|show) screen\b/.test(source))
      this.game.doubts.lose(source);
    if (steers) this.mark(statement, what);
    else this.game.report.add("left", statement, what);
  }

  leavePython(statement: Statement, what: string, source: string): void {
    const lines = this.game.isLearning
      ? undefined
      : this.game.influence.of(source);
    if (!isMistake(what)) this.game.doubts.lose(source);
    if (lines) this.game.flow.depend(placeOf(statement), lines);
    this.leave(statement, what, lines !== undefined, source);
  }

  mark(statement: Statement, what: string): void {
    this.game.report.add("marked", statement, what);
    this.page.addMarker(what, statement);
  }

  /** Converts what only an unconverted condition leads to. */
  behindGap(statement: Statement, work: () => void): void {
    const { node, label } = this;
    this.game.flow.addGap(node, (this.node = placeOf(statement)));
    work();
    this.node = label === this.label ? node : this.label!.name;
  }

  newSection(name: string): { heading: string; link: string } {
    const { title, slug } = this.sections.add(
      `${this.label?.title ?? ""} ${name}`,
    );
    return { heading: `## ${title}`, link: `[${title}](#${slug})` };
  }

  hideWindow(statement: Statement): void {
    if (!this.isWindowHidden)
      this.page.addCommands("stage", ["window hide"], statement);
    this.isWindowHidden = true;
  }

  /** Ren'Py shows the window again by itself, at the next line. */
  showWindow(statement: Statement): void {
    if (this.isWindowHidden)
      this.page.addCommands("stage", ["window show"], statement);
    this.isWindowHidden = false;
  }

  startSection(label: Label): void {
    const { statement, name, title, slug } = label;
    const { page } = this;
    this.showWindow(statement);
    const isMinor =
      name.includes(".") || page.depth > 0 || statement.code.startsWith("menu");
    if (!this.hasLeft && this.label) {
      this.leadTo(name);
      // With a link, neither a reader nor the compiler takes the running on for a slip.
      if (!statement.code.startsWith("menu"))
        page.add("other", `[${title}](#${slug})`, statement);
    }
    [this.label, this.node, this.hasLeft] = [label, name, false];
    this.known.forget();
    this.screensUp.start(name);
    if (!name.startsWith("_") && !/ hide$/.test(statement.code))
      this.idLabel = name;
    page.add("other", `${isMinor ? "##" : "#"} ${title}`, statement);
    declareParams(this, label);
  }
}
