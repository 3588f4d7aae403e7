// A plain client of the protocol, which talks to the real command.
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { TextDocument } from "vscode-languageserver-textdocument";
import {
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver/node";
import { ROOT } from "../support/site.ts";

export const MAIN = path.join(ROOT, "plugins/commands/cli/main.ts");

export async function startClient(dir: string, main = MAIN) {
  const child = spawn(process.execPath, [main, "lsp"], {
    stdio: ["pipe", "pipe", "ignore"],
  });
  const connection = createMessageConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  const uriOf = (name: string) =>
    pathToFileURL(path.join(dir, "content", name)).href;
  const documents = new Map<string, TextDocument>();
  const published = new Map();
  const events = new EventEmitter();
  const errors: string[] = [];
  connection.onNotification("textDocument/publishDiagnostics", (params) => {
    published.set(params.uri, params);
    events.emit("published");
  });
  connection.onNotification("window/logMessage", ({ message }) => {
    errors.push(message);
  });
  connection.listen();
  await connection.sendRequest("initialize", {
    processId: null,
    rootUri: null,
    capabilities: {
      workspace: {
        workspaceEdit: { resourceOperations: ["create", "rename"] },
      },
    },
  });

  const notify = (method: string, params: object) =>
    void connection.sendNotification(`textDocument/${method}`, params);

  /** Replaces from one offset to another, as a keystroke does. */
  function type(name: string, text: string, from: number, to = from) {
    const document = documents.get(name)!;
    const range = {
      start: document.positionAt(from),
      end: document.positionAt(to),
    };
    const version = document.version + 1;
    TextDocument.update(document, [{ range, text }], version);
    notify("didChange", {
      textDocument: { uri: document.uri, version },
      contentChanges: [{ range, text }],
    });
  }

  /** Opens the file, or replaces all of its text. Gives the position of any `‸`, which is taken out. */
  function write(
    name: string,
    marked = readFileSync(new URL(uriOf(name)), "utf8"),
  ) {
    const text = marked.replace("‸", "");
    if (documents.has(name)) type(name, text, 0, Infinity);
    else {
      const uri = uriOf(name);
      documents.set(name, TextDocument.create(uri, "", 1, text));
      notify("didOpen", {
        textDocument: { uri, languageId: "", version: 1, text },
      });
    }
    return documents.get(name)!.positionAt(marked.indexOf("‸"));
  }

  return {
    ...{ pid: child.pid!, connection, documents, errors, uriOf, type, write },
    save: (name: string) =>
      notify("didSave", { textDocument: { uri: uriOf(name) } }),
    ask: (method: string, name: string, params = {}) =>
      connection.sendRequest(`textDocument/${method}`, {
        textDocument: { uri: uriOf(name) },
        ...params,
      }),
    /** The first for the file's present text that are as `wanted`. */
    async diagnostics(name: string, wanted: (all) => unknown = () => true) {
      for (;;) {
        const { version, diagnostics } = published.get(uriOf(name)) ?? {};
        const isCurrent = version === documents.get(name)?.version;
        if (diagnostics && isCurrent && wanted(diagnostics)) return diagnostics;
        await once(events, "published");
      }
    },
    async stop() {
      await connection.sendRequest("shutdown");
      void connection.sendNotification("exit");
      const [status] = await once(child, "exit");
      connection.dispose();
      return status;
    },
  };
}
