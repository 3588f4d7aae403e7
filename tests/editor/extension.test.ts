// The built extension against a stand-in for VS Code's API, which shows only that it loads and whom it serves.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { newFolder, writeGame } from "../support/game.ts";
import { ROOT } from "../support/site.ts";

test("the .vsix loads, has its commands, and offers them only in a game that has Paperstage", () => {
  const file = `${newFolder()}/paperstage.vsix`;
  execFileSync(process.execPath, [`${ROOT}/scripts/build-extension.ts`, file]);
  const zip = unzipSync(readFileSync(file));
  const { main, contributes } = JSON.parse(
    strFromU8(zip["extension/package.json"]),
  );
  expect(strFromU8(zip["extension/third-party-notices.md"])).toContain(
    "vscode-languageclient",
  );

  const [registered, context] = [[], {}];
  let focus;
  const api = {
    commands: {
      registerCommand: (name) => registered.push(name),
      executeCommand: (_, key, value) => (context[key] = value),
    },
    workspace: { textDocuments: [], onDidOpenTextDocument() {} },
    window: { onDidChangeActiveTextEditor: (listener) => (focus = listener) },
  };
  // The client's classes extend those of the API as it loads.
  const vscode = new Proxy(api, {
    get: (_, key) => api[key] ?? function () {},
  });
  const load = createRequire(import.meta.url);
  const extension = {};
  compileFunction(strFromU8(zip[`extension/${main.slice(2)}`]), [
    "exports",
    "require",
  ])(extension, (name) => (name === "vscode" ? vscode : load(name)));
  extension.activate({ subscriptions: [] });
  expect(registered).toEqual(contributes.commands.map((it) => it.command));

  const isOffered = (fsPath: string) => {
    focus({ document: { uri: { scheme: "file", fsPath } } });
    return context["paperstage.inScene"];
  };
  expect(isOffered(`${ROOT}/content/start.md`)).toBe(true);
  expect(isOffered(`${ROOT}/README.md`)).toBe(false);
  expect(isOffered(`${writeGame(["Hi."])}/content/start.md`)).toBe(false);
});
