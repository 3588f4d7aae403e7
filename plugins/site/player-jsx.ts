// Solid's JSX goes through Babel, which would be a quarter of every build. Ours is the same in every game, so it is compiled with the package.
import fs from "node:fs";
import path from "node:path";
import type { Plugin } from "vite";
import { walkFiles } from "../compiler/project/list-files.ts";
import { PACKAGE_ROOT } from "../compiler/project/package-root.ts";
import { shortHash } from "../compiler/project/short-hash.ts";
import { playerFile } from "./player-files.ts";

type Target = "dom" | "ssr";

const FOLDER = path.join(PACKAGE_ROOT, "lib/jsx");

/** By its source, so that a file which has been edited since is compiled afresh. */
const compiledFile = (source: string, target: Target): string =>
  path.join(FOLDER, `${shortHash(source)}.${target}`);

async function compile(file: string, target: Target): Promise<string> {
  const { transformFileAsync } = await import("@babel/core");
  const compiled = await transformFileAsync(file, {
    // The preset is looked for from here.
    cwd: PACKAGE_ROOT,
    presets: [["babel-preset-solid", { generate: target, hydratable: true }]],
    parserOpts: { plugins: ["jsx", "typescript"] },
    configFile: false,
    babelrc: false,
    // In place of a source map.
    retainLines: true,
  });
  return compiled!.code!;
}

/** For `npm run compile`. */
export async function precompileJsx(): Promise<void> {
  fs.rmSync(FOLDER, { recursive: true, force: true });
  fs.mkdirSync(FOLDER, { recursive: true });
  for (const file of walkFiles(playerFile("")).map(playerFile)) {
    if (!file.endsWith(".tsx")) continue;
    const source = fs.readFileSync(file, "utf8");
    for (const target of ["dom", "ssr"] as const)
      fs.writeFileSync(
        compiledFile(source, target),
        await compile(file, target),
      );
  }
}

export const playerJsx: Plugin = {
  name: "paperstage:player-jsx",
  enforce: "pre",
  load: {
    filter: { id: /\.tsx$/ },
    handler(id) {
      if (!id.startsWith(`${playerFile("")}/`)) return;
      const onServer = this.environment.config.consumer === "server";
      const target = onServer ? "ssr" : "dom";
      const file = compiledFile(fs.readFileSync(id, "utf8"), target);
      return fs.existsSync(file)
        ? fs.readFileSync(file, "utf8")
        : compile(id, target);
    },
  },
};
