// What the parts of a conversion share. A game is converted round after round, until a round teaches nothing new.
import { Assets } from "../../story/assets.ts";
import type { Drawing } from "../../story/drawing.ts";
import { Flow } from "../../story/flow.ts";
import { Named } from "../../story/names.ts";
import { Report } from "../../story/report.ts";
import { Images } from "../pictures/images.ts";
import type { Stagecraft } from "../pictures/stage.ts";
import type { Step, World } from "../python/scope.ts";
import { startUp } from "../python/start-up.ts";
import { Store } from "../python/store.ts";
import type { Outside, Term } from "../python/terms.ts";
import type { Statement } from "../read/lexer.ts";
import { Outline, type Snippet } from "../read/outline.ts";
import type { Translations } from "../read/translations.ts";
import { Cast } from "./cast.ts";
import { CodeBehind } from "./code-behind.ts";
import { Doubts } from "./doubts.ts";
import { Influence } from "./influence.ts";
import { ShownScreens } from "./shown-screens.ts";
import { Sounds } from "./sounds.ts";
import { Styles } from "./styles.ts";

export class Game implements World, Stagecraft {
  /** What holds in every round. */
  readonly notes = new Report();
  readonly store = new Store();
  readonly settings = new Map<string, Term>();
  readonly calls: Outside[] = [];
  readonly figures = new Set<string>();
  readonly covering = new Set<string>();
  readonly files: string[];
  readonly outline: Outline;
  readonly cast: Cast;
  readonly images: Images;
  readonly sounds: Sounds;
  readonly influence: Influence;
  readonly codeBehind: CodeBehind;
  readonly doubts: Doubts;
  readonly shownScreens: ShownScreens;
  readonly translations: Translations;
  readonly lateDefaults: Snippet[];
  /** While it is, no text is written. */
  isLearning = true;
  /** While it does, lines, pictures and sounds are passed over. */
  followsLogicOnly = true;
  /** The labels that can be reached inside a call. Under any other, `return` ends the game. */
  called = new Set<string>();
  /** Those of them where it matters that a bare `return` gives None. */
  answering = new Set<string>();

  report!: Report;
  flow = new Flow();
  /** That of the round before, which is whole. */
  lastFlow = this.flow;
  styles!: Styles;
  assets!: Assets;
  functions!: Map<string, string>;
  sections!: Named<Step[]>;
  sectionTitles!: Map<string, string>;
  positions!: Stagecraft["positions"];
  motions!: Stagecraft["motions"];
  layers!: Stagecraft["layers"];

  constructor(
    files: string[],
    pictures: Drawing[],
    scripts: Map<string, Statement[]>,
    translations: Translations,
  ) {
    this.files = files;
    this.translations = translations;
    this.outline = new Outline(scripts);
    this.cast = new Cast(this.outline, this.notes);
    this.lateDefaults = startUp(this, this.notes);
    this.images = new Images(this, pictures);
    this.sounds = new Sounds(this);
    this.influence = new Influence(this.outline);
    this.codeBehind = new CodeBehind(this.outline);
    this.doubts = new Doubts(this.codeBehind, [...this.outline.quoted.keys()]);
    this.shownScreens = new ShownScreens(this.outline);
  }

  startRound(): void {
    this.called = this.flow.called();
    this.answering = this.flow.answering();
    this.lastFlow = this.flow;
    this.doubts.settle();
    this.shownScreens.settle();
    this.report = new Report(this.notes);
    this.flow = new Flow();
    this.styles = new Styles();
    this.assets = new Assets();
    this.functions = new Map();
    this.sections = new Named();
    this.sectionTitles = new Map();
    this.positions = new Map();
    this.motions = new Named();
    this.layers = new Map();
    this.images.arts.clear();
    this.images.composites.clear();
  }

  /** The script with the label `start` becomes start.md. */
  sceneOf(file: string): string {
    if (file === this.outline.labels.get("start")?.statement.file)
      return "start.md";
    return file
      .replace(/\.rpy$/i, ".md")
      .replace(/^(start|imported\/[^/]+)\.md$/i, "$1-2.md");
  }
}
