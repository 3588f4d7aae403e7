const QUIET_MS = 1000;

export interface Progress {
  update(done: number, total: number): void;
  finish(): void;
}

/** A line on standard error for work that turns out to be long. A log gets a line every few seconds instead. */
export function startProgress(label: string): Progress {
  const live = process.stderr.isTTY;
  let nextAt = performance.now() + (live ? QUIET_MS : 5 * QUIET_MS);
  let shown = false;
  return {
    update(done, total) {
      if (performance.now() < nextAt) return;
      nextAt = performance.now() + (live ? 100 : 5 * QUIET_MS);
      shown = true;
      process.stderr.write(
        live
          ? `\r\x1b[K${label} ${done}/${total}`
          : `${label} ${done}/${total}\n`,
      );
    },
    finish() {
      if (shown && live) process.stderr.write("\r\x1b[K");
    },
  };
}

/** The items, under a progress line that counts those that the loop is done with. */
export function* withProgress<Item>(
  label: string,
  items: readonly Item[],
): Generator<Item> {
  const progress = startProgress(label);
  try {
    for (const [done, item] of items.entries()) {
      yield item;
      progress.update(done + 1, items.length);
    }
  } finally {
    progress.finish();
  }
}
