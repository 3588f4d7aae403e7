// Quick fixes and renames. The editor makes the changes, so that its own undo takes them back.
import path from "node:path";
import { fileURLToPath } from "node:url";
import {
  CodeActionKind,
  LSPErrorCodes,
  ResponseError,
  type CodeAction,
  type Connection,
  type InitializeParams,
  type WorkspaceEdit,
} from "vscode-languageserver";
import type { Diagnostic } from "../../compiler/diagnostics/diagnostic.ts";
import { SIDE_FILE } from "../../compiler/ids/pass.ts";
import { splitExtension } from "../../compiler/project/asset-index.ts";
import { isTaken } from "../../compiler/project/own-files.ts";
import { normalText } from "../../compiler/project/read-text.ts";
import { SCENE_EXTENSION, sceneName } from "../../compiler/scene/links.ts";
import { fixesFor } from "../assist/fixes.ts";
import { occurrenceAt, type View } from "../assist/view.ts";
import type { Occurrence } from "../names/occurrence.ts";
import type { Plan, RenameRequest } from "../rename/renaming.ts";
import { isMedia } from "../rename/request.ts";
import { writePlan } from "../rename/write.ts";
import { editsBetween } from "../text/edits.ts";
import type { OpenGame } from "./open-game.ts";
import { shown, type Workspace } from "./workspace.ts";

const refused = (why: string): ResponseError =>
  new ResponseError(LSPErrorCodes.RequestFailed, why);

/** What the writer changes in the editor's box: a heading as it is written, or else the name. */
function placeholder(
  { text }: View,
  { kind, name, place, defines }: Occurrence,
): string {
  const line = text.split("\n")[place.line - 1]!;
  if (kind === "section" && defines)
    return line.slice(place.column - 1, place.end!.column - 1);
  return kind === "scene"
    ? name
    : name.split(kind === "variable" ? /[:.]/ : /[#/]/).at(-1)!;
}

export function offerChanges(
  connection: Connection,
  workspace: Workspace,
  { capabilities, clientInfo }: InitializeParams,
): void {
  const { resourceOperations = [] } =
    capabilities.workspace?.workspaceEdit ?? {};
  const movesFiles = resourceOperations.includes("rename");
  // It saves a file as text before it moves it, which a picture may not survive, and it makes no folder.
  const isOldNeovim =
    clientInfo?.name === "Neovim" && /^0\.\d\./.test(clientInfo.version ?? "");
  /** Those of the last rename, which the editor tells of as it makes them. */
  let plannedMoves = new Set<string>();
  const warn = (message: string): void =>
    void connection.sendNotification("window/showMessage", {
      type: 2,
      message,
    });

  function editOf(
    game: OpenGame,
    { texts, moves }: Omit<Plan, "notes">,
  ): WorkspaceEdit {
    const uriOf = (file: string): string => workspace.document(game, file).uri;
    const files = [...texts].map(([file, text]) => {
      const { typed, ...textDocument } = workspace.document(game, file);
      const edits = editsBetween(typed ?? "", text);
      return { isNew: typed === undefined, change: { textDocument, edits } };
    });
    if (!movesFiles)
      return {
        changes: Object.fromEntries(
          files.map(({ change }) => [change.textDocument.uri, change.edits]),
        ),
      };
    return {
      documentChanges: [
        ...files.flatMap(({ isNew, change }) => {
          const create = {
            kind: "create",
            uri: change.textDocument.uri,
          } as const;
          return isNew ? [create, change] : [change];
        }),
        ...[...moves].map(([from, to]) => ({
          kind: "rename" as const,
          oldUri: uriOf(from),
          newUri: uriOf(to),
        })),
      ],
    };
  }

  async function plan(game: OpenGame, request: RenameRequest): Promise<Plan> {
    const task = { ...game.snapshot(), ...request };
    const planned = await game.linker.run("rename", task);
    if (typeof planned === "string") throw refused(planned);
    const exists = (file: string): boolean =>
      isTaken(path.join(game.dir, file));
    const isRisky = ([from, to]: [string, string]): boolean =>
      isMedia(from.slice("content/".length)) || !exists(path.dirname(to));
    const isSafe = (move: [string, string]): boolean =>
      movesFiles && !(isOldNeovim && isRisky(move));
    if (![...planned.moves].every(isSafe))
      throw refused(
        "This editor cannot move these files safely. Save all files, and use `paperstage rename` in the terminal.",
      );
    if (!movesFiles) {
      // A new side file holds the ids that the lines have now, so it does no harm if the rename is not made.
      const texts = new Map(
        [...planned.texts].filter(
          ([file]) => SIDE_FILE.test(file) && !exists(file),
        ),
      );
      await writePlan(game.dir, { ...planned, texts });
      for (const file of texts.keys()) planned.texts.delete(file);
    }
    if (planned.notes.length > 0) warn(planned.notes.join("\n"));
    return planned;
  }

  function actionsFor(
    game: OpenGame,
    view: View,
    diagnostic: Diagnostic,
  ): CodeAction[] {
    return fixesFor(view, diagnostic).map(({ title, file, change }, at) => {
      const { typed = "" } = workspace.document(game, file);
      const texts = new Map([[file, change(normalText(typed))]]);
      return {
        title,
        kind: CodeActionKind.QuickFix,
        isPreferred: at === 0,
        diagnostics: [shown(diagnostic, view.lines)],
        edit: editOf(game, { texts, moves: new Map() }),
      };
    });
  }

  connection.onCodeAction(({ textDocument, range: { start, end } }) =>
    workspace.inGame({ textDocument }, (view, _, game) =>
      game
        .diagnosticsOf(view.file, view)
        .filter(({ line }) => start.line < line && line <= end.line + 1)
        .flatMap((diagnostic) => actionsFor(game, view, diagnostic)),
    ),
  );

  connection.onPrepareRename((params) =>
    workspace.inGame(params, (view, point) => {
      const name = occurrenceAt(view, point);
      if (!name) return null;
      const range = view.lines.rangeOf(name.place);
      return { range, placeholder: placeholder(view, name) };
    }),
  );

  connection.onRenameRequest((params) =>
    workspace.inGame(params, async (view, point, game) => {
      const { kind, name } = occurrenceAt(view, point) ?? {};
      if (!kind || !name) return null;
      const planned = await plan(game, { kind, name, to: params.newName });
      const moved = [...planned.moves.keys()];
      plannedMoves = new Set(moved.map((it) => path.join(game.dir, it)));
      return editOf(game, planned);
    }),
  );

  connection.workspace.onWillRenameFiles(async ({ files }) => {
    const [from, to] = [files[0]!.oldUri, files[0]!.newUri].map((it) =>
      workspace.find(it),
    );
    const planned = files.filter(({ oldUri }) =>
      plannedMoves.delete(fileURLToPath(oldUri)),
    );
    if (!from || from.game !== to?.game || planned.length > 0) return null;
    const { game, name } = from;
    const isScene = SCENE_EXTENSION.test(name);
    if (!isScene && !isMedia(name)) return null;
    try {
      if (files.length > 1) throw refused("Move one file at a time.");
      const made = await plan(
        game,
        isScene
          ? { kind: "scene", name: sceneName(name), to: to.name }
          : { kind: "asset", name: splitExtension(name)[0], to: to.name },
      );
      if (made.moves.get(`content/${name}`) !== `content/${to.name}`)
        throw refused("A file keeps its format and its top folder.");
      made.moves.delete(`content/${name}`);
      return editOf(game, made);
    } catch (error) {
      warn(`The story has not followed this move. ${(error as Error).message}`);
      return null;
    }
  });
}
