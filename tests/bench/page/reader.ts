// Runs in the page, before its own scripts: a player who uses only the keys and the buttons.

/** `answers` are for inputs, components and tables, by the file that asks. */
export function createReader(answers: Record<string, string>) {
  const find = (selector: string) =>
    document.querySelector<HTMLElement>(selector);
  const fact = (name: string) => find("main")?.dataset[name];
  const frame = () => new Promise(requestAnimationFrame);

  /** A message sent from a frame's callback arrives when that frame has been laid out and painted. */
  const task = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(0);
    });

  /** The time at which the first frame that meets the condition has been painted. */
  async function painted(condition: () => unknown) {
    const deadline = performance.now() + 60_000;
    do {
      await frame();
      if (performance.now() > deadline)
        throw new Error(`Stuck at ${fact("at")}, waiting for ${condition}`);
    } while (!condition());
    await task();
    return performance.now();
  }

  function press(key: string) {
    for (const type of ["keydown", "keyup"])
      document.body.dispatchEvent(
        new KeyboardEvent(type, { key, bubbles: true }),
      );
  }

  async function step() {
    const [rest, steps] = [fact("rest")!, fact("steps")];
    const moved = () => fact("steps") !== steps;
    if (rest === "choice")
      find(".choices button:not([aria-disabled])")!.click();
    else if (/line|hold/.test(rest)) {
      // The first presses finish the reveal.
      for (let left = 5; left > 0 && !moved(); left--) {
        press("Enter");
        await task();
      }
    } else
      find("main")!.dispatchEvent(
        new CustomEvent("paperstage:answer", {
          detail: answers[fact("at")!.split(":")[0]],
        }),
      );
    if (!moved()) await painted(moved);
  }

  return {
    find,
    fact,
    painted,
    step,
    async read(lines: number) {
      for (; lines > 0; lines -= Number(fact("rest") === "line")) await step();
    },
    /** Presses Start in the first frame that has it. Gives the time at which a line's first four letters are painted. */
    async start() {
      await painted(() => find("[data-action=start]")?.checkVisibility());
      find("[data-action=start]")!.click();
      return painted(() => find("[data-message]")?.innerText.trim()[3]);
    },
    /** From the next key or click to the frame in which the selector matches. */
    timeUntil: (selector: string) =>
      new Promise<number>((resolve, reject) => {
        const listening = new AbortController();
        const time = ({ key, timeStamp }: Partial<KeyboardEvent>) => {
          if (key === "Shift") return;
          listening.abort();
          painted(() => find(selector)).then(
            (end) => resolve(end - timeStamp!),
            reject,
          );
        };
        const options = { capture: true, signal: listening.signal };
        addEventListener("keydown", time, options);
        addEventListener("click", time, options);
      }),
  };
}

declare global {
  const reader: ReturnType<typeof createReader>;
}
