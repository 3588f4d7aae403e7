// `play`, `queue`, `stop` and `voice`.
import type { Game } from "../game/game.ts";
import { STRING } from "../read/lexer.ts";
import { asString, parsePython } from "../read/python.ts";
import { Unconvertible } from "../report.ts";
import type { TextScope } from "./text.ts";
import { duration } from "./transitions.ts";

const AUDIO = new RegExp(
  `^(play|queue|stop|voice)(?:(?<!voice) +(\\w+))? *(${STRING}|\\[.*\\]|(?!fadeout\\b)[\\w.]+)?(.*)$`,
  "s",
);

export function convertAudio(
  { media }: Game,
  code: string,
  { note }: TextScope,
): string[] {
  const [, verb, channel = "voice", source, clauses = ""] = AUDIO.exec(code)!;
  const amount = (name: string): number | undefined =>
    Number(new RegExp(`\\b${name} +([\\d.]+)`).exec(clauses)?.[1]) || undefined;
  const fade = duration(amount("fadein") ?? amount("fadeout"));
  const loops =
    channel === "music"
      ? !/\bnoloop\b/.test(clauses)
      : /\bloop\b/.test(clauses);
  if (verb === "stop") {
    if (channel === "music" || channel === "voice")
      return [`stop ${channel}${fade && ` fade${fade}`}`];
    return [
      `stop ambience${fade && ` fade${fade}`}`,
      ...(/^(sound|audio)$/.test(channel) ? ["stop sound"] : []),
    ];
  }
  if (!source) throw new Unconvertible("A sound statement with no file");
  if (code === "voice sustain") return [];

  const list = parsePython(source);
  const [first, second] = list.type === "ArrayExpression" ? list.parts : [list];
  const written = asString(first);
  const file = media.findSound(
    written ?? first?.text ?? "",
    written === undefined,
  );
  if (second) note("Only the first sound of the list plays");
  if (written?.startsWith("<")) note("The whole of the sound plays");
  if (verb === "queue") note("A queued sound starts at once");
  if (channel === "voice") return [`voice ${media.use(file, "voice")}`];
  if (channel === "movie") return [`video ${media.use(file, "videos")}`];

  const level = amount("volume");
  const volume =
    level && level < 1 ? ` volume ${Math.round(level * 100)}%` : "";
  if (!loops && channel !== "music")
    return [`sound ${media.use(file, "sounds")}${volume}`];
  if (!loops) note("Music that played once loops");
  const command =
    channel === "music"
      ? `music ${media.use(file, "music")}`
      : `ambience ${media.use(file, "sounds")}`;
  return [`${command}${fade && ` fade${fade}`}${volume}`];
}
