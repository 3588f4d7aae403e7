// The package as a writer gets it: installed outside the checkout, from a tarball and from a git URL.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { extractSync } from "tar";
import { walkFiles } from "../../plugins/compiler/project/list-files.ts";
import { expect, test } from "../support/browser.ts";
import { newFolder } from "../support/game.ts";
import { ROOT } from "../support/site.ts";

// What a new terminal has: the machine's own Node, and nothing of this checkout or of the test runner.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(?!config_)|PW_|TEST_|NODE_|npm_config_(local_prefix|allow_scripts))/.test(
          name,
        ),
    ),
  ),
  PATH: process.env
    .PATH!.split(path.delimiter)
    .filter((dir) => !dir.includes("node_modules"))
    .join(path.delimiter),
  ASTRO_TELEMETRY_DISABLED: "1",
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
};
const run = async (cwd: string, command: string, ...args: string[]) =>
  (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 1e8 }))
    .stdout;

const contents = (root: string) =>
  new Map(
    walkFiles(root).map((file) => [
      file,
      readFileSync(path.join(root, file), "utf8"),
    ]),
  );

function unpack(file: string) {
  const cwd = newFolder();
  extractSync({ file, cwd, strip: 1 });
  return cwd;
}
const unpacked = (file: string) => contents(unpack(file));

async function pack(...args: string[]) {
  const dir = newFolder();
  await run(dir, "npm", "pack", ...args);
  return path.join(dir, walkFiles(dir)[0]!);
}

/** What `npm install git+…` installs: npm clones, installs, runs `prepare` and packs. */
async function packFromGit() {
  const dir = newFolder();
  const files = await run(
    ROOT,
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  );
  for (const file of files.split("\0"))
    if (file && existsSync(path.join(ROOT, file)))
      cpSync(path.join(ROOT, file), path.join(dir, file));
  await run(dir, "git", "init", "--quiet");
  await run(dir, "git", "add", ".");
  await run(
    dir,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--quiet",
    "--message=Test",
  );
  return pack(`git+${pathToFileURL(dir).href}`);
}

test("from a tarball and from git alike, the starter serves, builds and passes its own test", async ({
  page,
}) => {
  test.setTimeout(600_000);
  const [tarball, fromGit] = await Promise.all([
    pack(ROOT, "--ignore-scripts"),
    packFromGit().then(unpack),
  ]);
  const files = contents(fromGit);
  // It borrows the checkout's dependencies. The game's copy is installed in earnest, and runs `init` too.
  symlinkSync(
    path.join(ROOT, "node_modules"),
    path.join(fromGit, "node_modules"),
    "junction",
  );
  const game = path.join(newFolder(), "game");
  await run(fromGit, "node", "bin/paperstage.js", "init", game);
  const vendored = path.join(game, "vendor", path.basename(tarball));
  // The checkout's lib/ may also hold the output of files that are gone.
  const changedIn = (copy: Map<string, string>) =>
    [...files.keys()].filter((file) => copy.get(file) !== files.get(file));
  expect(changedIn(unpacked(tarball))).toEqual([]);
  expect(changedIn(unpacked(vendored))).toEqual(["package.json"]);
  expect(JSON.parse(unpacked(vendored).get("package.json")!)).toEqual({
    ...JSON.parse(files.get("package.json")!),
    scripts: undefined,
  });

  // They are the same but for npm's scripts, so one installation stands for both.
  await run(game, "npm", "install");
  const second = newFolder();
  await run(
    game,
    path.join(game, "node_modules/.bin/paperstage"),
    "init",
    second,
  );
  expect(walkFiles(second)).toContain("content/start.md");
  expect(await run(game, "npm", "run", "check")).toContain("3 of 3 reached");
  await run(game, "npm", "run", "build");
  expect(readFileSync(path.join(game, "dist/index.html"), "utf8")).toContain(
    "<title>Night Train</title>",
  );
  expect(await run(game, "npm", "test")).toMatch(/\d passed/);

  // `astro dev` may detach from a process that has no terminal, so the same server is started through its API.
  const script = `const { dev } = await import("astro"); process.send((await dev({ server: { port: 0, host: "127.0.0.1" } })).address.port);`;
  const node = path.join(game, "node_modules/.bin/node");
  const server = spawn(node, ["--input-type=module", "--eval", script], {
    cwd: game,
    env,
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  try {
    const [port] = await once(server, "message");
    await page.goto(`http://127.0.0.1:${port}/`);
    await page.getByRole("button", { name: "Start", exact: true }).click();
    await expect(page.getByRole("log", { name: "Story" })).toContainText(
      "nine minutes late",
    );
  } finally {
    server.kill();
  }
});
