// The game and the map, each in a panel beside the text.
import { randomUUID } from "node:crypto";
import path from "node:path";
import {
  env,
  Range,
  Uri,
  ViewColumn,
  window,
  workspace,
  type WebviewPanel,
} from "vscode";
import { startDevServer, type DevServer } from "./dev-server.ts";

const panels = new Map<string, WebviewPanel>();
const servers = new Map<string, DevServer>();

/** `setUp` runs when the panel is new. */
function panelFor(
  dir: string,
  title: string,
  setUp: (panel: WebviewPanel) => void,
): WebviewPanel {
  const key = `${title} ${dir}`;
  if (!panels.has(key)) {
    const panel = window.createWebviewPanel(
      "paperstage",
      title,
      { viewColumn: ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, retainContextWhenHidden: true },
    );
    panel.onDidDispose(() => panels.delete(key));
    setUp(panel);
    panels.set(key, panel);
  }
  panels.get(key)!.reveal(undefined, true);
  return panels.get(key)!;
}

/** The nonce also makes the page load again when nothing else in it has changed. */
const pageOf = (policy: string, body: string, nonce = randomUUID()): string =>
  `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'nonce-${nonce}'; ${policy}"><body style="margin: 0; padding: 0">${body}</body>`;

/** `from` is a file under content/ and a line, as `day.md:12`. */
export async function showGame(dir: string, from?: string): Promise<void> {
  if (!servers.has(dir))
    servers.set(
      dir,
      startDevServer(dir, () => servers.delete(dir)),
    );
  const { address } = servers.get(dir)!;
  const { webview } = panelFor(dir, "Game", (panel) =>
    panel.onDidDispose(() => servers.get(dir)?.stop()),
  );
  const site = await env.asExternalUri(Uri.parse(await address));
  const route = workspace
    .getConfiguration("paperstage", Uri.file(dir))
    .get("route", "");
  const url = new URL(site.toString(true));
  url.pathname = path.posix.join(url.pathname, route, "/");
  if (from) url.searchParams.set("from", from);
  webview.html = pageOf(
    `frame-src ${url.origin}`,
    `<iframe src="${url.href}" title="The game" allow="autoplay; fullscreen" style="position: fixed; width: 100%; height: 100%; border: 0"></iframe>`,
  );
}

const OPEN_ON_CLICK = `const editor = acquireVsCodeApi();
addEventListener("click", (event) => {
  const link = event.target.closest("[data-file]");
  if (!link) return;
  event.preventDefault();
  event.stopPropagation();
  editor.postMessage({ ...link.dataset });
}, true);`;

export function showMap(dir: string, svg: string): void {
  const { webview } = panelFor(dir, "Story map", (panel) =>
    panel.webview.onDidReceiveMessage(({ file, line }) =>
      window.showTextDocument(Uri.file(path.join(dir, "content", file)), {
        viewColumn: ViewColumn.One,
        selection: new Range(line - 1, 0, line - 1, 0),
      }),
    ),
  );
  const nonce = randomUUID();
  webview.html = pageOf(
    "",
    `${svg}<script nonce="${nonce}">${OPEN_ON_CLICK}</script>`,
    nonce,
  );
}

export function stopServers(): void {
  for (const server of servers.values()) server.stop();
}
