// The list, kept in a site's folder, of the files there that a build wrote.
import fs from "node:fs";
import path from "node:path";
import { VERSION_META } from "../../../../src/delivery/site-data.ts";
import { WORKER_FILE } from "../../../../src/offline/protocol.ts";
import { walkFiles } from "../../../compiler/project/list-files.ts";
import {
  isFile,
  marked,
  replaceFiles,
  type IsOwn,
} from "../../../compiler/project/own-files.ts";
import { shortHash } from "../../../compiler/project/short-hash.ts";

export const PAGE = "index.html";
const LIST = ".paperstage-files";
const HEADER =
  "# Paperstage wrote these files. A later build replaces or removes no others.";
const NAMED_BY_CONTENT = /(^|[/\\])(assets|icons|story)[/\\][\da-f]{16}\.\w+$/;
const STORED_BY_WORKER = /\{url:`([^`]+)`,revision:/g;

const isGamePage = marked(new RegExp(`<meta name="${VERSION_META}"`));

/** Changes when the file does. Art and sound are large and named by their content, so their size will do. `name` is the file's in the site. */
export function fingerprint(file: string, name = file): string {
  if (NAMED_BY_CONTENT.test(name)) return String(fs.statSync(file).size);
  const bytes = fs.readFileSync(file);
  // Git may have checked text out with Windows line ends.
  return shortHash(
    bytes.includes(0) ? bytes : String(bytes).replaceAll("\r\n", "\n"),
  );
}

export class BuiltFiles {
  private readonly folder: string;
  /** Each is a fingerprint, a space and a name. While a site is being replaced, a name has two. */
  private readonly lines = new Set<string>();

  constructor(folder: string) {
    this.folder = folder;
  }

  /** `home` is the game's folder in the site, and `coming` the files that are about to be written. */
  static read(folder: string, home: string, coming: string[]): BuiltFiles {
    const built = new BuiltFiles(folder);
    const list = path.join(folder, LIST);
    if (isFile(list))
      for (const [line] of fs.readFileSync(list, "utf8").matchAll(/^\w.*/gm))
        built.lines.add(line);
    else
      for (const name of unlistedFiles(folder, home, coming))
        built.add(name, fingerprint(path.join(folder, name)));
    return built;
  }

  get names(): string[] {
    const names = [...this.lines].map((line) => line.replace(/^\w+ /, ""));
    return [...new Set(names)].filter(
      (name) => !/(^|[/\\])\.\.[/\\]/.test(name),
    );
  }

  add(name: string, hash: string): void {
    this.lines.add(`${hash} ${name}`);
  }

  readonly isOwn: IsOwn = (file) => {
    const name = path.relative(this.folder, file).replaceAll(path.sep, "/");
    return name === LIST || this.lines.has(`${fingerprint(file)} ${name}`);
  };

  /** Adds to the list on disk, and cannot damage it. */
  append(): void {
    fs.appendFileSync(path.join(this.folder, LIST), this.text());
  }

  write(): Promise<void> {
    const list = path.join(this.folder, LIST);
    return replaceFiles([[list, this.text()]], this.isOwn);
  }

  private text(): string {
    return `${[HEADER, ...this.lines].join("\n")}\n`;
  }
}

/** Those of a game that has no list, because it was built before there were any or was copied without it. */
function unlistedFiles(
  folder: string,
  home: string,
  coming: string[],
): string[] {
  const inFolder = (name: string): string => path.join(folder, name);
  const [page, worker] = [home + PAGE, home + WORKER_FILE];
  const exists = (name: string): boolean => isFile(inFolder(name));
  if (!exists(page) || !exists(worker) || !isGamePage(inFolder(page)))
    return [];

  const code = fs.readFileSync(inFolder(worker), "utf8");
  const stored = [...code.matchAll(STORED_BY_WORKER)].map(([, url]) =>
    path.posix.join(home, decodeURIComponent(url!)),
  );
  const media = walkFiles(inFolder(home))
    .filter((name) => NAMED_BY_CONTENT.exec(name)?.index === 0)
    .map((name) => home + name);
  // Such a build emptied the folder first, and wrote the worker last.
  const time = (name: string): number => fs.statSync(inFolder(name)).mtimeMs;
  const earlier = coming.filter(
    (name) => exists(name) && time(name) <= time(worker),
  );
  return [page, worker, ...stored, ...media, ...earlier].filter(exists);
}
