const page = globalThis as { _$HY?: { events?: [Element, Event][] | null } };

/**
 * Repeats the last click that came before the scripts did. Solid keeps such events and means to replay them, but
 * looks for their handlers along `composedPath()`, which is empty once an event is over.
 */
export function repeatEarlyClick(): void {
  const [, event] = page._$HY?.events?.splice(0).at(-1) ?? [];
  const button = (event?.target as Element | undefined)?.closest("button");
  queueMicrotask(() => button?.click());
}
