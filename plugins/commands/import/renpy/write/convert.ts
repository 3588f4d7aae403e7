// A Ren'Py game's scripts to the files of a story.
import { startProgress } from "../../../../compiler/diagnostics/progress.ts";
import type { Story } from "../../story/write-story.ts";
import type { Game } from "../game/game.ts";
import { FUNCTIONS_FILE } from "../python/scope.ts";
import type { Statement } from "../read/lexer.ts";
import type { Label } from "../read/outline.ts";
import { convertOpening } from "../statements/opening.ts";
import { sectionOf, writeSteps } from "../statements/python.ts";
import { SCREENS_FILE } from "../statements/screen-sections.ts";
import { Script } from "../statements/script.ts";
import { DECLARES } from "../statements/statements.ts";
import { Declarations } from "./declarations.ts";
import { gameFile } from "./game-file.ts";

type Broken = ReadonlyMap<string, string>;

const MOST_ROUNDS = 30;

/** Converts the game until its variables are known: their types, and which dicts are maps. */
export function learn(game: Game): void {
  const { store } = game;
  const progress = startProgress("Following the game's logic");
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    const before = store.version;
    convertScripts(game, new Map());
    progress.update(round, MOST_ROUNDS);
    if (
      store.version === before &&
      (round > MOST_ROUNDS - 8 || !store.reshape())
    )
      break;
  }
  // This round finds the figures, and what each channel plays.
  game.followsLogicOnly = false;
  convertScripts(game, new Map());
  progress.finish();
  game.isLearning = false;
}

/** `broken` are the places whose Markdown did not compile. They become comments. */
export function convertGame(
  game: Game,
  language: string,
  broken: Broken,
): Story {
  const scripts = convertScripts(game, broken);
  const declarations = new Declarations(game, scripts);
  const scenes = new Map(
    scripts.map(({ scene, page }) => [
      scene,
      page.render(declarations.frontMatter(scene)),
    ]),
  );
  return {
    scenes,
    gameFile: gameFile(game, language, declarations),
    assets: game.assets,
    isTranslated: game.translations.languages.size > 0,
  };
}

/** Ren'Py begins at the label, wherever it is, and a scene at its top. */
function openScene(
  script: Script,
  start: Label,
  statements: Statement[],
): void {
  script.node = start.name;
  convertOpening(script, start);
  const first = statements.find(({ code }) => !DECLARES.test(code));
  if (!script.hasLeft && (first !== start.statement || !script.page.isEmpty))
    script.convertCode("jump start", start.statement);
}

function convertScripts(game: Game, broken: Broken): Script[] {
  const { scripts, labelsIn, labels } = game.outline;
  game.startRound();
  const screens = new Script(game, SCREENS_FILE, broken);
  const start = labels.get("start")!;
  const scenes = [...labelsIn].map(([file, own]) => {
    const script = new Script(game, game.sceneOf(file), broken, screens, own);
    const statements = scripts.get(file)!;
    if (start.statement.file === file) openScene(script, start, statements);
    script.convertBlock(statements);
    // The end of a script is a `return`, as that of a scene is.
    if (!script.hasLeft) game.flow.addReturn(script.node);
    if (!script.hasLeft && !game.called.has(script.label?.name ?? ""))
      script.page.add("other", "`ending end`", own.at(-1)!.statement);
    return script;
  });

  const functions = new Script(game, FUNCTIONS_FILE, broken, screens);
  for (const [name, statement] of screens.sectionSources) {
    functions.page.add("other", `# ${sectionOf(name).title}`, statement);
    writeSteps(functions, game.sections.all.get(name)!, statement);
    functions.page.add("other", "`return`", statement);
  }
  return [
    ...scenes,
    ...[screens, functions].filter(({ page }) => !page.isEmpty),
  ];
}
