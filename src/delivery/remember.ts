/** Shares one attempt among all callers, and forgets a failure so that the next call tries again. */
export function remember<Result>(
  attempt: () => Promise<Result>,
): () => Promise<Result> {
  let result: Promise<Result> | undefined;
  return () =>
    (result ??= attempt().catch((error: unknown) => {
      result = undefined;
      throw error;
    }));
}
