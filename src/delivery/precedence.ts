// What the story is about to show is downloaded before what is only being stored for offline play.

/** A download that has stalled must not keep the game from being stored. */
const LONGEST_WAIT_MS = 5000;

const first = new Set<Promise<unknown>>();

export function putFirst(download: () => Promise<void>): Promise<void> {
  const done = download().finally(() => first.delete(done));
  first.add(done);
  return done;
}

/** Settles when nothing that was put first is under way. */
export async function giveWay(): Promise<void> {
  const finished = async (): Promise<void> => {
    while (first.size > 0) await Promise.allSettled(first);
  };
  await Promise.race([
    finished(),
    new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS)),
  ]);
}
