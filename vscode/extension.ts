// Starts one language server for each game that has a file open. Other Markdown is left alone.
import path from "node:path";
import {
  commands,
  Uri,
  window,
  workspace,
  type ExtensionContext,
  type TextDocument,
  type TextEditor,
} from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { findGame } from "../plugins/editor/find-game.ts";
import { commandOf, nodeOf } from "./installed.ts";
import { showGame, showMap, stopServers } from "./panels.ts";

type InGame = NonNullable<ReturnType<typeof findGame>>;

const clients = new Map<string, LanguageClient>();

/** Only a game that has Paperstage installed. */
function gameOf(document?: TextDocument): InGame | undefined {
  const game = document?.uri.scheme === "file" && findGame(document.uri.fsPath);
  return game && commandOf(game.dir, "paperstage") ? game : undefined;
}

function attach(document: TextDocument): void {
  const { dir } = gameOf(document) ?? {};
  if (!dir || clients.has(dir)) return;
  const baseUri = Uri.file(path.join(dir, "content")).toString();
  const pattern = { baseUri, pattern: "**/*.{md,mdx,yaml,yml}" };
  const client = new LanguageClient(
    "paperstage",
    "Paperstage",
    {
      command: nodeOf(dir),
      args: [commandOf(dir, "paperstage")!, "lsp"],
      options: { cwd: dir },
    },
    { documentSelector: [{ scheme: "file", pattern }] },
  );
  clients.set(dir, client);
  void client.start();
}

function offerCommands(editor?: TextEditor): void {
  const game = gameOf(editor?.document);
  const isScene = /\.mdx?$/i.test(game?.name ?? "");
  void commands.executeCommand("setContext", "paperstage.inGame", !!game);
  void commands.executeCommand("setContext", "paperstage.inScene", isScene);
}

const COMMANDS: Record<
  string,
  (game: InGame, editor: TextEditor) => Promise<void>
> = {
  play: ({ dir }) => showGame(dir),
  async playFromHere({ dir, name }, { document, selection }) {
    await document.save();
    await showGame(dir, `${name}:${selection.active.line + 1}`);
  },
  async map({ dir }, { document }) {
    attach(document);
    const { svg, problem } = await clients
      .get(dir)!
      .sendRequest<{ svg?: string; problem?: string }>("paperstage/map", {
        uri: document.uri.toString(),
      });
    if (!svg) throw new Error(`The story has an error. ${problem}`);
    showMap(dir, svg);
  },
};

export function activate({ subscriptions }: ExtensionContext): void {
  subscriptions.push(
    workspace.onDidOpenTextDocument(attach),
    window.onDidChangeActiveTextEditor(offerCommands),
    ...Object.entries(COMMANDS).map(([name, run]) =>
      commands.registerCommand(`paperstage.${name}`, () => {
        const editor = window.activeTextEditor;
        const game = gameOf(editor?.document);
        return game && run(game, editor!);
      }),
    ),
  );
  workspace.textDocuments.forEach(attach);
  offerCommands(window.activeTextEditor);
}

export async function deactivate(): Promise<void> {
  stopServers();
  await Promise.all([...clients.values()].map((client) => client.stop()));
}
