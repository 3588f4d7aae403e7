import { fileURLToPath } from "node:url";
import {
  DidChangeWatchedFilesNotification,
  TextDocumentSyncKind,
  type Connection,
  type InitializeParams,
  type ServerCapabilities,
} from "vscode-languageserver";
import { holds } from "../../compiler/project/list-files.ts";
import { definitionsOf } from "../../compiler/project/symbols.ts";
import { complete } from "../assist/complete.ts";
import { hover } from "../assist/hover.ts";
import { colours, outline, TOKEN_TYPES } from "../assist/outline.ts";
import { occurrenceAt } from "../assist/view.ts";
import { isWritten } from "../names/occurrence.ts";
import { offerChanges } from "./changes.ts";
import { Workspace } from "./workspace.ts";

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: {
    openClose: true,
    change: TextDocumentSyncKind.Incremental,
    save: true,
  },
  completionProvider: { triggerCharacters: [...'` ("{#/.:'] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  documentSymbolProvider: true,
  codeActionProvider: true,
  renameProvider: { prepareProvider: true },
  semanticTokensProvider: {
    legend: { tokenTypes: TOKEN_TYPES, tokenModifiers: [] },
    full: true,
  },
  workspace: {
    fileOperations: {
      willRename: { filters: [{ pattern: { glob: "**/content/**" } }] },
    },
  },
};

const WATCHED = [
  "**/content/**",
  "**/paperstage.config.*",
  "**/tests/scenarios/*",
];

function answer(connection: Connection, client: InitializeParams): void {
  const workspace = new Workspace(connection);
  const { inGame } = workspace;
  const { didChangeWatchedFiles, semanticTokens } =
    client.capabilities.workspace ?? {};
  // In a terminal, a picture would be a screenful of letters.
  const showsPictures = !/vim|helix/i.test(client.clientInfo?.name ?? "");

  connection.onCompletion((params) =>
    inGame(params, (view, point) =>
      complete(view, point, !params.context?.triggerCharacter),
    ),
  );
  connection.onHover((params) =>
    inGame(params, (view, point, game) =>
      hover(view, point, game.checkerFor(view), showsPictures),
    ),
  );
  connection.onDocumentSymbol((params) => inGame(params, outline));
  connection.languages.semanticTokens.on(
    async (params) => (await inGame(params, colours)) ?? { data: [] },
  );
  connection.onDefinition((params) =>
    inGame(params, (view, point, game) => {
      const found = occurrenceAt(view, point);
      const place =
        found && definitionsOf(view.project, found.kind).get(found.name);
      return place ? workspace.locations(game, [place]) : null;
    }),
  );
  connection.onReferences((params) =>
    inGame(params, async (view, point, game) => {
      const { kind, name } = occurrenceAt(view, point) ?? {};
      if (!kind || !name) return null;
      const task = { ...game.snapshot(), kind, name };
      const wanted = (await game.linker.run("occurrences", task)).filter(
        (it) =>
          it.defines
            ? params.context?.includeDeclaration
            : isWritten(it) || kind === "asset",
      );
      const places = wanted.map(({ place }) => place);
      return workspace.locations(game, places);
    }),
  );
  offerChanges(connection, workspace, client);
  connection.onRequest("paperstage/map", ({ uri }: { uri: string }) => {
    const { game } = workspace.find(uri) ?? {};
    return game?.checker.run("map", game.snapshot()) ?? null;
  });

  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const [dir, game] of workspace.games)
      if (changes.some(({ uri }) => holds(dir, fileURLToPath(uri))))
        game.filesChanged();
  });
  connection.onInitialized(() => {
    if (didChangeWatchedFiles?.dynamicRegistration)
      void connection.client.register(DidChangeWatchedFilesNotification.type, {
        watchers: WATCHED.map((globPattern) => ({ globPattern })),
      });
  });
  if (semanticTokens?.refreshSupport)
    workspace.onRedeclared = () =>
      void connection.languages.semanticTokens.refresh();
}

export function serve(connection: Connection): void {
  connection.onInitialize((client) => {
    answer(connection, client);
    return { capabilities: CAPABILITIES, serverInfo: { name: "paperstage" } };
  });
  connection.listen();
}
