// A site is built in a hidden folder inside its destination, and takes the old one's place only when it is whole.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const DRAFT = ".draft";
const REPLACED = ".replaced";
/** A destination may be a checkout of the branch that the host serves. */
const KEPT = [DRAFT, REPLACED, ".git"];
const SIGNALS = ["SIGINT", "SIGTERM"] as const;

export interface Draft {
  folder: string;
  publish(): void;
}

export function startDraft(destination: string): Draft {
  const folder = path.join(destination, DRAFT);
  const replaced = path.join(destination, REPLACED);

  function cleanUp(): void {
    process.off("exit", cleanUp);
    for (const signal of SIGNALS) process.off(signal, interrupt);
    for (const leftover of [folder, replaced])
      fs.rmSync(leftover, { recursive: true, force: true });
    if (fs.existsSync(destination) && fs.readdirSync(destination).length === 0)
      fs.rmdirSync(destination);
  }
  const interrupt = (signal: (typeof SIGNALS)[number]): never =>
    process.exit(128 + os.constants.signals[signal]);
  process.on("exit", cleanUp);
  for (const signal of SIGNALS) process.on(signal, interrupt);

  return {
    folder,
    publish() {
      fs.rmSync(replaced, { recursive: true, force: true });
      fs.mkdirSync(replaced);
      moveEntries(destination, replaced);
      moveEntries(folder, destination);
      cleanUp();
    },
  };
}

function moveEntries(from: string, to: string): void {
  for (const name of fs.readdirSync(from))
    if (!KEPT.includes(name))
      fs.renameSync(path.join(from, name), path.join(to, name));
}
