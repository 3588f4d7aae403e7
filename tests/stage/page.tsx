// The stage and the text on a page of their own, driven by the real machine, with a microphone on Howler's output.
import { gsap } from "gsap";
import { Howler } from "howler";
import { createSignal, Show } from "solid-js";
import { render } from "solid-js/web";
import { createChores } from "../../src/frames/chores.ts";
import { figureAt, layoutOf } from "../../src/stage/coordinates.ts";
import { Portrait } from "../../src/stage/portrait.tsx";
import { createStage } from "../../src/stage/stage.ts";
import { Thumbnail } from "../../src/stage/thumbnail.tsx";
import { Video } from "../../src/stage/video.tsx";
import { Playthrough } from "../../src/story/playthrough.ts";
import { begin } from "../../src/story/state.ts";
import { ADVANCE } from "../../src/story/step.ts";
import { Passage } from "../../src/text/passage.tsx";
import { setTextTheme } from "../../src/text/text.tsx";

const config = {
  transitions: {
    flash({ timeline, seconds, addLayer }) {
      const layer = addLayer();
      layer.style.background = "white";
      timeline.to(layer, { opacity: 0, duration: seconds });
    },
    rise({ to, timeline, seconds }) {
      timeline.from(to, { yPercent: 100, duration: seconds, ease: "none" });
    },
    broken() {
      throw new Error("The transition is broken");
    },
  },
  commands: [{ name: "ring", effect: () => window.game.rings++ }],
  effectSettings: {
    weather: "weather",
    "motion shake": "shaking",
    "with flash": "flashes",
  },
};

function start(given) {
  const { game, scenes, gameFile, settings: initial } = (window.given = given);
  const [settings, setSettings] = createSignal({
    animations: true,
    speed: Infinity,
    volumes: { master: 1, music: 1, sound: 1, voice: 1 },
    ...initial,
  });
  const stage = createStage({
    loadManifest: async () => (await fetch("manifest.json")).json(),
    config,
    animations: () => settings().animations,
    skipping: () => !!settings().skipping,
    volumes: () => settings().volumes,
    voiceSustain: () => !!settings().voiceSustain,
    setting: (name) => settings()[name],
    revealing: () => !!settings().revealing,
    whenStill: createChores(() => !stage.busy()),
  });
  const story = {
    game,
    commands: config.commands,
    scene: (file) => scenes[file],
  };
  const playthrough = new Playthrough(story, begin(game, { seed: 1 }));
  const [state, setState] = createSignal(playthrough.state);
  playthrough.subscribe((commit) => {
    stage.present(commit);
    setState(commit.state);
  });

  const self = (window.game = {
    stage,
    playthrough,
    rings: 0,
    revealed: false,
    waiting: false,
    reveal: undefined,
    set: (changes) => void setSettings({ ...settings(), ...changes }),
    advance: () => void playthrough.send(ADVANCE),
    portrait: (who) =>
      render(
        () => (
          <Portrait
            who={who}
            look={state().screen.looks[who]}
            manifest={stage.manifest()}
          />
        ),
        document.querySelector("#thumbnail"),
      ),
    thumbnail: () =>
      render(
        () => <Thumbnail screen={state().screen} manifest={stage.manifest()} />,
        document.querySelector("#thumbnail"),
      ),
  });
  const reveal = {
    speed: () => settings().speed,
    onStart: (reveal) => Object.assign(self, { reveal, revealed: false }),
    onCue: stage.cue,
    onWait: (waiting) => (self.waiting = waiting),
    onDone: () => (self.revealed = true),
  };
  setTextTheme({ styles: gameFile.styles });
  document.documentElement.lang = game.language;
  render(
    () => (
      <>
        {stage.element}
        <Show when={state().rest.command === "video"}>
          <Video
            stage={stage}
            name={state().rest.args.name}
            onEnd={self.advance}
          />
        </Show>
        <div id="box">
          <Passage
            messages={state().messages}
            reveal={reveal}
            vertical={gameFile.vertical}
          />
        </div>
      </>
    ),
    document.querySelector("main"),
  );
  self.advance();
}

let analyser;

/** How loud this pitch is in what reaches the speakers, where 1 is a test tone at full volume. */
function level(hertz) {
  const context = Howler.ctx;
  if (context?.state !== "running") return 0;
  analyser ??= Howler.masterGain.connect(
    new AnalyserNode(context, { fftSize: 2048 }),
  );
  const samples = new Float32Array(analyser.fftSize);
  analyser.getFloatTimeDomainData(samples);
  let [real, imaginary] = [0, 0];
  samples.forEach((sample, index) => {
    const window = 1 - Math.cos((2 * Math.PI * index) / samples.length);
    const angle = (2 * Math.PI * hertz * index) / context.sampleRate;
    real += sample * window * Math.cos(angle);
    imaginary += sample * window * Math.sin(angle);
  });
  return (2 * Math.hypot(real, imaginary)) / samples.length / 0.2;
}

/** Holds every animation still, this many seconds in. */
function freezeAt(seconds) {
  for (const timeline of gsap.globalTimeline.getChildren(false))
    // One that was made paused is played by another.
    if (!timeline.vars.paused) timeline.pause().totalTime(seconds);
}

Object.assign(window, { start, figureAt, layoutOf, level, freezeAt, gsap });
