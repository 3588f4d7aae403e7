// `play`, `queue`, `stop` and `voice`. A channel of Ren'Py's plays one thing at a time, while the stage mixes them.
import type { Game } from "../game/game.ts";
import { MissingFile } from "../pictures/art.ts";
import { duration, type Stage } from "../pictures/stage.ts";
import { evaluate } from "../python/expressions.ts";
import { equal } from "../python/operators.ts";
import type { Step } from "../python/scope.ts";
import {
  ANY,
  constant,
  itemsIn,
  numberOf,
  refuse,
  textOf,
  type Term,
} from "../python/terms.ts";
import { propertiesIn, wordsIn } from "../read/properties.ts";
import { parsePython } from "../read/python.ts";

interface Playing {
  verb: string;
  channel: string;
  loops: boolean;
  fade: string;
  volume: string;
}

const steps = (commands: string[]): Step[] =>
  commands.map((command) => ({ command }));

export function convertAudio(stage: Stage<Game>, code: string): Step[] {
  const { game, scope } = stage;
  if (code === "voice sustain") return [];
  const [verb = "", ...words] = wordsIn(
    code.replace(/^(voice|\w+ +\w+)(?=["'[(])/, "$1 "),
  );
  let channel = verb === "voice" ? verb : (words.shift() ?? "");
  const source =
    verb === "stop"
      ? ""
      : (words.shift() ?? refuse("a sound statement with no file"));
  const clauses = propertiesIn(words, /^(loop|noloop|if_changed)$/);
  const value = (code: string | undefined): Term | undefined =>
    code ? evaluate(parsePython(code), scope) : undefined;
  channel = textOf(value(clauses.get("channel"))) ?? channel;
  const time = duration(
    numberOf(
      value(
        clauses.get(
          verb === "stop" || !clauses.has("fadein") ? "fadeout" : "fadein",
        ),
      ),
    ),
  );
  const fade = time && ` fade${time}`;
  if (verb === "stop")
    return steps(
      /^(music|voice)$/.test(channel)
        ? [`stop ${channel}${fade}`]
        : silence(stage, channel, fade),
    );

  const level = numberOf(value(clauses.get("volume"))) ?? 1;
  const volume =
    level < 1 ? ` volume ${Math.round(Math.max(level, 0) * 100)}%` : "";
  const loops =
    clauses.has("loop") ||
    (!clauses.has("noloop") && game.sounds.loopsOn(channel));
  const playing = { verb, channel, loops, fade, volume };
  // Names under `audio` come before the game's other names.
  const locals = new Map(
    [...game.settings].flatMap(([name, term]) =>
      name.startsWith("audio.") ? [[name.slice(6), term] as const] : [],
    ),
  );
  const given = evaluate(parsePython(source), { ...scope, locals });
  if (given.kind !== "value" || given.known !== undefined)
    return steps(play(stage, itemsIn(given), playing));

  const files = [...(given.texts ?? [])].filter(
    (it) => !it.includes(ANY) && game.sounds.find(it.replace(/^<[^>]*>/, "")),
  );
  if (!files[0]) refuse("a sound whose name is worked out");
  return files.map((file) => {
    const yes = steps(play(stage, [constant(file)], playing));
    stage.known.forget("channel ");
    return { test: equal(given, constant(file)).code, yes, no: [] };
  });
}

/** Stops what may be playing on one channel, and leaves the others alone. */
function silence(
  { game, known, scope }: Stage<Game>,
  channel: string,
  fade: string,
  kept?: string,
): string[] {
  const { played } = game.sounds;
  const now = known.get<string[]>(`channel ${channel}`) ?? [
    ...(played.get(channel) ?? []),
  ];
  known.set(`channel ${channel}`, []);
  const loops = now.filter((name) => name && name !== kept);
  const others = [...played].filter(([other]) => other !== channel);
  const isAlone =
    loops[1] &&
    !kept &&
    others.every(([, names]) => [...names].every((name) => !name));
  const commands = isAlone
    ? [`stop ambience${fade}`]
    : loops.map((name) => `stop ambience ${name}${fade}`);
  if (!now.includes("") || channel === "audio") return commands;
  if (
    !others.some(([other]) =>
      known.get<string[]>(`channel ${other}`)?.includes(""),
    )
  )
    return [...commands, "stop sound"];
  scope.note(
    "A sound plays to its end, since stopping it would stop another channel's",
  );
  return commands;
}

function play(
  stage: Stage<Game>,
  terms: Term[],
  { verb, channel, loops, fade, volume }: Playing,
): string[] {
  const { game, known, scope } = stage;
  const { sounds, assets } = game;
  const tracks = terms.flatMap((term) => {
    const [, part = "", name = ""] = /^(?:<([^>]*)>)?(.*)$/s.exec(
      textOf(term) ?? "",
    )!;
    if (part.startsWith("silence")) return [];
    const file =
      term.kind === "outside" ? sounds.named(term.name) : sounds.find(name);
    if (!file) throw new MissingFile();
    const at = (word: string): string =>
      duration(Number(new RegExp(`\\b${word} +([\\d.]+)`).exec(part)?.[1]));
    return { file, from: at("from"), to: at("to"), loop: at("loop") };
  });
  const [first] = tracks;
  if (tracks.length < terms.length)
    scope.note("A silence between sounds is left out");
  if (!first) return [];
  if (channel === "voice")
    return [`voice ${assets.use({ file: first.file }, "voice")}`];
  if (channel === "movie")
    return [`video ${assets.use({ file: first.file }, "videos")}`];
  if (
    (loops || channel === "music") &&
    tracks.some(({ from, to }) => from || to)
  )
    scope.note("The whole of the sound plays");
  if (channel === "music") {
    if (loops && tracks[1])
      scope.note("Of a list of tracks, only the last repeats");
    return tracks.map(({ file, loop }, at) => {
      const manner =
        loops && at === tracks.length - 1
          ? loop && ` loop from${loop}`
          : " once";
      return `music ${at > 0 || verb === "queue" ? "next " : ""}${assets.use({ file }, "music")}${at > 0 ? "" : fade}${volume}${manner}`;
    });
  }

  if (tracks[1]) scope.note("Only the first sound of the list plays");
  if (verb === "queue") scope.note("A queued sound starts at once");
  const name = assets.use({ file: first.file }, "sounds");
  const stops = silence(stage, channel, "", loops ? name : undefined).filter(
    (it) => verb === "play" || it !== "stop sound",
  );
  sounds.played.set(
    channel,
    (sounds.played.get(channel) ?? new Set<string>()).add(loops ? name : ""),
  );
  known.set(`channel ${channel}`, [loops ? name : ""]);
  const part = `${first.from && ` from${first.from}`}${first.to && ` to${first.to}`}`;
  return [
    ...stops,
    loops
      ? `ambience ${name}${fade}${volume}`
      : `sound ${name}${volume}${part}`,
  ];
}
