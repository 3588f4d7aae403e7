const FRAME_MS = 16;

/** Runs the task once the next frame is on screen. */
export function afterPaint(task: () => void): void {
  requestAnimationFrame(() => setTimeout(task, FRAME_MS));
}

/** Lets a frame or a press in between two pieces of work. */
export const nextTask = (): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve));
