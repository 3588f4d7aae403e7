// The editor's documents, the games that they belong to, and the diagnostics that it is sent.
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  DiagnosticSeverity,
  DiagnosticTag,
  TextDocuments,
  type Connection,
  type Diagnostic as Shown,
  type Location,
  type Position,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type {
  Diagnostic,
  Place,
} from "../../compiler/diagnostics/diagnostic.ts";
import { groupBy } from "../../../src/story/maps.ts";
import type { View, Point } from "../assist/view.ts";
import { findGame } from "../find-game.ts";
import { isMedia } from "../rename/request.ts";
import { typedIn } from "../text/edits.ts";
import { Lines } from "../text/lines.ts";
import { OpenGame } from "./open-game.ts";

/** In one file. */
const MOST_DIAGNOSTICS = 1000;

export function shown(it: Diagnostic, lines: Lines): Shown {
  const isError = it.severity === "error";
  return {
    range: lines.rangeOf(it),
    severity: isError ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    code: it.code,
    source: "paperstage",
    message: `${it.message}\n${it.hint}`,
    ...(it.code === "unreachable-text" && {
      tags: [DiagnosticTag.Unnecessary],
    }),
  };
}

export class Workspace {
  readonly games = new Map<string, OpenGame>();
  /** Is called when the colours of a file may have changed without an edit to it. */
  onRedeclared = (): void => {};
  private readonly connection: Connection;
  /** By absolute path, since editors spell one file's address in different ways. */
  private readonly documents = new Map<string, TextDocument>();
  /** For each game, by file, what the editor was last sent. */
  private readonly sent = new Map<OpenGame, Map<string, string>>();

  constructor(connection: Connection) {
    this.connection = connection;
    const documents = new TextDocuments(TextDocument);
    documents.onDidChangeContent(({ document }) => {
      const { game, name } = this.find(document.uri) ?? {};
      if (!game || !name) return;
      this.documents.set(fileURLToPath(document.uri), document);
      game.edit(name, document.getText());
      // Edits that have arrived together are compiled once.
      setTimeout(() => this.publish(game, `content/${name}`));
    });
    documents.onDidSave(({ document }) =>
      this.find(document.uri)?.game.filesChanged(),
    );
    documents.onDidClose(({ document }) => {
      const { game, name } = this.find(document.uri) ?? {};
      if (!game || !name) return;
      this.documents.delete(fileURLToPath(document.uri));
      this.sent.get(game)!.set(`content/${name}`, "");
      game.close(name);
    });
    documents.listen(connection);
  }

  /** Undefined for a file that belongs to no game. */
  find(uri: string): { game: OpenGame; name: string } | undefined {
    const found = uri.startsWith("file:") && findGame(fileURLToPath(uri));
    if (!found) return undefined;
    const { dir, name } = found;
    if (!this.games.has(dir)) {
      const game: OpenGame = new OpenGame(dir, {
        onFindings: () => this.publishAll(game),
        onDeclared: () => this.onRedeclared(),
        onError: (error) => this.log(error),
      });
      this.games.set(dir, game);
      this.sent.set(game, new Map());
    }
    return { game: this.games.get(dir)!, name };
  }

  /** Answers a request about an open file. One that belongs to no game gets no answer. */
  inGame = async <Result>(
    params: { textDocument: { uri: string }; position?: Position },
    work: (view: View, point: Point, game: OpenGame) => Result,
  ): Promise<Awaited<Result> | null> => {
    const { textDocument, position = { line: 0, character: 0 } } = params;
    const { game, name } = this.find(textDocument.uri) ?? {};
    const view = await game?.view(name!);
    return view ? await work(view, view.lines.pointOf(position), game!) : null;
  };

  /** `file` is from the game's folder. Its `typed` text is undefined if there is no such file. */
  document(
    { dir }: OpenGame,
    file: string,
  ): { uri: string; version: number | null; typed?: string } {
    const absolute = path.join(dir, file);
    const open = this.documents.get(absolute);
    if (open)
      return { uri: open.uri, version: open.version, typed: open.getText() };
    const typed = isMedia(file.replace(/^content\//, ""))
      ? ""
      : typedIn(absolute);
    return { uri: pathToFileURL(absolute).href, version: null, typed };
  }

  locations(game: OpenGame, places: Place[]): Location[] {
    return [...groupBy(places, ({ file }) => file)].flatMap(
      ([file, inFile]) => {
        const { uri, typed = "" } = this.document(game, file);
        const lines = new Lines(typed);
        return inFile.map((place) => ({ uri, range: lines.rangeOf(place) }));
      },
    );
  }

  private publishAll(game: OpenGame): void {
    const files = new Set([...game.files(), ...this.sent.get(game)!.keys()]);
    for (const file of files) void this.publish(game, file);
  }

  private async publish(game: OpenGame, file: string): Promise<void> {
    try {
      const open = this.documents.get(path.join(game.dir, file));
      const version = open?.version;
      const view = open && (await game.view(file.slice("content/".length)));
      if (open?.version !== version) return;
      const all = game.diagnosticsOf(file, view).slice(0, MOST_DIAGNOSTICS);
      const sent = this.sent.get(game)!;
      const json = JSON.stringify([version, all]);
      if (sent.get(file) === json) return;
      sent.set(file, json);
      const { uri, typed = "" } = this.document(game, file);
      const lines = view?.lines ?? new Lines(typed);
      const diagnostics = all.map((it) => shown(it, lines));
      await this.connection.sendDiagnostics({ uri, version, diagnostics });
    } catch (error) {
      this.log(error);
    }
  }

  private log(error: unknown): void {
    this.connection.console.error((error as Error).stack ?? String(error));
  }
}
