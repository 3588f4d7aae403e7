// Files that an engine passes over with a line in its log, and that a story's build would refuse.
import fs from "node:fs";
import { isPicture } from "../../../compiler/project/asset-index.ts";

const SOUND = /\.(ogg|opus|mp3|wav|flac)$/i;
/** Many a sound has the wrong extension, and plays all the same. An MP3 may open with padding. */
const OPENS_A_SOUND = /^(OggS|ID3|RIFF|fLaC|FORM|\xff|\0|.E\xdf\xa3)/s;
/** What Git LFS leaves in the place of a file that was not downloaded. */
const POINTER = "version https://git-lfs";

function openingOf(file: string): string {
  const bytes = Buffer.alloc(POINTER.length);
  const handle = fs.openSync(file, "r");
  const length = fs.readSync(handle, bytes);
  fs.closeSync(handle);
  return bytes.toString("latin1", 0, length);
}

export function isDamaged(file: string): boolean {
  const opening = openingOf(file);
  if (SOUND.test(file)) return !OPENS_A_SOUND.test(opening);
  return opening === POINTER || (opening === "" && isPicture(file));
}
