// The system's Firefox and WebKitGTK. Playwright needs its own builds of them, so these speak the W3C's protocols.
import { spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import which from "which";
import { newFolder } from "../support/game.ts";

export interface Driver {
  goto(url: string): Promise<unknown>;
  /** Gives the value of an expression, which must be a text. */
  evaluate(expression: string): Promise<string>;
  /** Real input, as WebDriver's actions. */
  act(type: "pointer" | "key", actions: object[]): Promise<unknown>;
  close(): Promise<unknown>;
}

const find = (...names: string[]) =>
  names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
const FIREFOX = find("firefox-esr", "firefox");

/** In a process group of its own, so that `stop` also ends whatever it starts. */
function launch(program: string, args: string[], options: SpawnOptions) {
  const child = spawn(program, args, { ...options, detached: true });
  const ended = once(child, "exit");
  function kill() {
    process.off("exit", kill);
    if (child.exitCode === null && !child.signalCode) process.kill(-child.pid!);
  }
  process.on("exit", kill);
  return { child, stop: () => (kill(), ended) };
}

/** Debian has no geckodriver, and with WebDriver BiDi none is needed. */
async function openFirefox(): Promise<Driver> {
  const profile = newFolder();
  const { child, stop } = launch(
    FIREFOX!,
    [
      "--headless",
      "--no-remote",
      "--profile",
      profile,
      "--remote-debugging-port=0",
    ],
    {
      stdio: ["ignore", "ignore", "pipe"],
      env: { ...process.env, HOME: profile, LANGUAGE: "en" },
    },
  );
  const address = await new Promise<string>((resolve, reject) => {
    child.on("exit", () => reject(new Error("Firefox did not start.")));
    createInterface(child.stderr!).on("line", (line) => {
      const [, url] = /BiDi listening on (\S+)/.exec(line) ?? [];
      if (url) resolve(url);
    });
  });
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");

  let count = 0;
  async function ask(method: string, params: object) {
    const id = ++count;
    socket.send(JSON.stringify({ id, method, params }));
    // With no subscription and one command at a time, the next message is the answer.
    const [{ data }] = await once(socket, "message");
    const { result, error, message } = JSON.parse(data);
    const failure = error
      ? `${error}. ${message}`
      : result.exceptionDetails?.text;
    if (failure) throw new Error(`${method}: ${failure}`);
    return result;
  }
  await ask("session.new", { capabilities: {} });
  const [{ context }] = (await ask("browsingContext.getTree", {})).contexts;
  await ask("browsingContext.setViewport", {
    context,
    viewport: { width: 800, height: 600 },
  });

  return {
    goto: (url) =>
      ask("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression) {
      const asked = { expression, target: { context }, awaitPromise: false };
      return (await ask("script.evaluate", asked)).result.value;
    },
    act: (type, actions) =>
      ask("input.performActions", {
        context,
        actions: [{ type, id: type, actions }],
      }),
    close: () => (socket.close(), stop()),
  };
}

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as net.AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function openWebKit(): Promise<Driver> {
  const screen = launch(
    "Xvfb",
    ["-displayfd", "1", "-screen", "0", "1024x768x24"],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  const [display] = await once(createInterface(screen.child.stdout!), "line");
  const port = await freePort();
  const driver = launch("WebKitWebDriver", [`--port=${port}`], {
    stdio: "ignore",
    env: {
      ...process.env,
      HOME: newFolder(),
      DISPLAY: `:${display}`,
      GDK_BACKEND: "x11",
      LANGUAGE: "en",
      // With no graphics card, compositing is emulated.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
  });

  async function ask(path: string, body?: object) {
    const init = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, init);
    const { value } = await response.json();
    if (!response.ok)
      throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }
  await expect(() => ask("/status")).toPass({ intervals: [50] });
  const { sessionId } = await ask("/session", { capabilities: {} });
  const session = `/session/${sessionId}`;

  return {
    goto: (url) => ask(`${session}/url`, { url }),
    evaluate: (expression) =>
      ask(`${session}/execute/sync`, {
        script: `return ${expression}`,
        args: [],
      }),
    act: (type, actions) =>
      ask(`${session}/actions`, { actions: [{ type, id: type, actions }] }),
    close: () => driver.stop().then(screen.stop),
  };
}

export const BROWSERS = {
  Firefox: { open: openFirefox, packages: "firefox-esr", isThere: !!FIREFOX },
  WebKitGTK: {
    open: openWebKit,
    packages: "webkit2gtk-driver xvfb",
    isThere: !!find("WebKitWebDriver") && !!find("Xvfb"),
  },
};
