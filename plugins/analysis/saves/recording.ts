// The committed file of saves from a released story.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import * as z from "zod/mini";
import { capture } from "../../../src/saves/trace/capture.ts";
import { parseSave } from "../../../src/saves/codec.ts";
import type { Save } from "../../../src/saves/format.ts";
import { Mistake } from "../../compiler/diagnostics/diagnostic.ts";
import { startProgress } from "../../compiler/diagnostics/progress.ts";
import type { Project } from "../../compiler/project/project.ts";
import { VERDICTS_ONLY } from "../check/effort.ts";
import { explore } from "../check/explore.ts";
import { restingStates } from "./resting-states.ts";

/** Beside content/. */
export const RECORDING = "released-saves.json";

/** About how many saves one release gets. A story with fewer places to rest gets one on each. */
const SAVES = 500;
const MAX_BYTES = 256 * 1024 * 1024;
const RESTS = /^(say|choice|input|table|component)$/;

/** A save, with the line of the released story that it was made on. */
export type Recorded = Save & { line: number };

const fileSchema = z.object({
  format: z.literal(1),
  releases: z.array(z.object({ hash: z.string(), data: z.string() })),
});
export type Recording = z.infer<typeof fileSchema>;
export type Release = Recording["releases"][number];

export async function recordSaves(project: Project): Promise<Recorded[]> {
  const survey = await explore(project, VERDICTS_ONLY);
  const { story } = survey.model;
  const rests = [...project.scenes.values()].flatMap(({ scene }) =>
    scene.ops.filter(({ op }) => RESTS.test(op)),
  ).length;
  const stride = Math.ceil(rests / SAVES);
  const progress = startProgress("Playing the story");
  const saves: Recorded[] = [];
  let count = 0;
  restingStates(survey, (state) => {
    progress.update(count, rests);
    if (count++ % stride !== 0) return;
    const line = project.scenes.get(state.at.file)!.lines[state.at.index]!;
    saves.push({ ...capture({ story, history: [{ state }] }), line });
  });
  progress.finish();
  return saves;
}

/** Saves along one route share nearly everything, so they are compressed together. */
export function packRelease(hash: string, saves: Recorded[]): Release {
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: 9,
    [constants.BROTLI_PARAM_LGWIN]: 24,
  };
  const data = brotliCompressSync(JSON.stringify(saves), { params });
  return { hash, data: data.toString("base64") };
}

export function unpackRelease({ data }: Release): Recorded[] {
  return readable(() => {
    const packed = Buffer.from(data, "base64");
    const json = brotliDecompressSync(packed, { maxOutputLength: MAX_BYTES });
    const saves: Recorded[] = JSON.parse(json.toString());
    return saves.map((save) => ({
      ...parseSave(save),
      line: z.int().parse(save.line),
    }));
  });
}

/** None if nothing has been recorded. */
export async function readRecording(dir: string): Promise<Release[]> {
  const file = path.join(dir, RECORDING);
  if (!existsSync(file)) return [];
  const text = await readFile(file, "utf8");
  return readable(() => fileSchema.parse(JSON.parse(text.trim())).releases);
}

function readable<T>(read: () => T): T {
  try {
    return read();
  } catch {
    throw new Mistake(
      "unreadable-recording",
      `${RECORDING} is damaged, or was written by a newer Paperstage.`,
      "Restore it from version control, or run `paperstage record` on the released story.",
    );
  }
}
