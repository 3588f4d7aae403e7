// The libraries that are slow to set up are named apart: each then has a file and a task of its own.
export async function fetchStageCode(): Promise<
  typeof import("../stage/stage.ts")
> {
  const [, , stage] = await Promise.all([
    import("gsap"),
    import("howler"),
    import("../stage/stage.ts"),
  ]);
  return stage;
}
