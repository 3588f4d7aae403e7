// Makes the MP3 that ships for a sound.
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import path from "node:path";
import type { Tinypool } from "tinypool";
import { startPool } from "../../project/worker-pool.ts";
import type { MediaFacts } from "../inspect-media.ts";
import { framesOf } from "../mp3-file.ts";

/** It is part of each converted file's name. Raise it when their bytes change. */
export const CONVERSION = 1;
/** Bits a second for each channel. An MP3 within this is not encoded again, which would lose a little. */
const MOST_KEPT = 100_000;

export interface Conversion {
  file: string;
  codec?: string;
}

/** Its threads start with the first sound that has to be encoded. */
export class SoundConverter {
  private pool?: Promise<Tinypool>;

  async convert(
    file: string,
    { container, sound, seconds }: MediaFacts,
  ): Promise<Buffer> {
    const { codec, channels = 2 } = sound ?? {};
    const frames = container === "MPEG Audio" && framesOf(await readFile(file));
    // The header and the last frame weigh on a short sound.
    const most = (MOST_KEPT / 8) * channels * (seconds + 0.1);
    if (frames && frames.length <= most) return frames;

    const pool = await (this.pool ??= startPool(
      path.join(import.meta.dirname, "convert-worker"),
      Math.min(availableParallelism(), 4),
    ));
    const conversion: Conversion = { file, codec };
    return Buffer.from(await pool.run(conversion));
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }
}
