import { expect, test } from "vitest";
import { imported, underStart } from "./renpy.ts";
import { staged } from "./staged.ts";

test("a channel plays one thing, and stopping it leaves the others alone", async () => {
  const { shown } = await staged(
    'init python:\n    renpy.music.register_channel("air", "sfx")',
    [
      "play air rain volume 0.0",
      "play air wind",
      "play sound door",
      "stop sound",
      'play music "<loop 2>audio/song.mp3"',
      "queue music rain noloop",
    ],
    ["rain", "wind", "door", "song"].map((name) => `audio/${name}.mp3`),
  );
  expect(shown).toEqual([
    "bg black",
    "stop ambience wind",
    "ambience rain volume 0%",
    "stop ambience rain",
    "ambience wind",
    "stop sound",
    "sound door",
    "stop sound",
    "music song loop from 2s",
    "music next rain once",
  ]);
});

const CHANNELS = `
define config.voice_filename_format = "lines/{filename}.mp3"
init python:
    renpy.music.register_channel("air", "sfx")
    renpy.music.register_channel("steps", "sfx", False, file_prefix="lines/", file_suffix=".mp3")`;

test.each([
  [
    "a volume lasts for one `play`",
    ['play music "<volume 0.5>song.wav" volume 0.5', "play music song"],
    ["music song volume 25%", "music song volume 100%"],
  ],
  [
    "`fadeout` is for the sound that ends, and `fadein` for the one that starts",
    ["play air rain fadeout 2 fadein 1", "play air song fadeout 3"],
    [
      "stop ambience song fade 2s",
      "ambience rain fade 1s",
      "stop ambience rain fade 3s",
      "ambience song",
    ],
  ],
  [
    "a sound that ends fades out too",
    ["play sound rain", "stop sound fadeout 2"],
    ["stop sound", "sound rain", "stop sound fade 2s"],
  ],
  [
    "a track repeats from where it started",
    ['play music "<from 0.5>song.wav"'],
    ["music song loop from 500ms"],
  ],
  [
    "nothing plays from past the end",
    ['play music "<loop 4>song.wav"', 'play audio "<from 4>song.wav"'],
    ["music song once"],
  ],
  ["silence replaces a track", ['play music "<silence 2>"'], ["stop music"]],
  [
    "a channel and the voice have their own file names",
    ['voice "hello"', 'play steps "hello"'],
    ["voice hello", "stop sound", "sound hello"],
  ],
  [
    "`renpy.sound.play` does not loop, on any channel",
    ['$ renpy.sound.play("song.wav", "air", relative_volume=0.5)'],
    ["stop sound", "sound song volume 50%"],
  ],
  [
    "`renpy.music.play` takes `loop` by its place",
    ['$ renpy.music.play("song.wav", "music", False)'],
    ["music song once"],
  ],
])("%s", async (_, lines, commands) => {
  const { shown } = await staged(CHANNELS, lines, [
    "audio/rain.mp3",
    "audio/song.wav",
    "lines/hello.mp3",
  ]);
  expect(shown.slice(1)).toEqual(commands);
});

test("a name is that of the first sound in the alphabet", async () => {
  const { read } = await staged(
    "",
    ["play music song"],
    ["audio/a/song.txt", "audio/b/song.wav", "audio/c/song.mp3"],
  );
  expect(read("content/music/song.wav")).toMatch(/^RIFF/);
});

test("the title's music may have a loop point", async () => {
  const { read } = await staged(
    'define config.main_menu_music = "<loop 0.5>song.wav"',
    ['"A."'],
    ["audio/song.wav"],
  );
  expect(read("content/game.yaml")).toContain("music: song");
});

test("a file that is no sound is taken to be missing, and reported", async () => {
  const { story, report } = await imported(
    underStart('play sound "thud.ogg"', '"Ow."'),
    { "audio/thud.ogg": "<html>Not found</html>" },
  );
  expect(story).toContain("No such file");
  expect(report).toMatch(/empty, damaged[^]*audio\/thud.ogg/);
});
