// Takes the stage from one picture to the next, in the way that a beat's commands ask for.
import type { Motion } from "../delivery/manifest.ts";
import type { Point, Transition } from "../story/screen.ts";
import type { Effect } from "../story/story.ts";
import { own } from "../story/values.ts";
import { Animations } from "./animations.ts";
import { stageTransitionOf } from "./beats.ts";
import { Choreography } from "./choreography.ts";
import type { TransitionEffect } from "./config.ts";
import { part, snapshot } from "./elements.ts";
import { moveCamera, pan } from "./movements.ts";
import { EMPTY_PICTURE, sidesOf, type Picture } from "./picture.ts";
import { Scene } from "./scene.ts";
import { runTransition, TRANSITIONS } from "./transitions.ts";

const UNNAMED: Transition = { name: "dissolve", ms: 400 };

/** What cannot change without a transition of the whole stage. */
const scenery = ({ background = {}, frame, scenery }: Picture): string =>
  JSON.stringify([
    { ...background, alt: "", pan: !!background.pan },
    frame,
    scenery,
  ]);

export class Animator {
  readonly element = part("stage");
  private readonly mount = part("stage-layer", this.element);
  private readonly sheet = part("stage-layer", this.mount);
  private readonly scene: Scene;
  /** The first picture is there already, so it needs no transition. */
  private isAhead: boolean;
  private readonly transitions: Record<string, TransitionEffect>;
  private readonly figures: Choreography;
  readonly animations: Animations;
  picture = EMPTY_PICTURE;

  constructor(
    transitions: Record<string, TransitionEffect> = {},
    onChange: () => void,
    drawn?: Scene,
  ) {
    this.scene = drawn ?? new Scene();
    this.isAhead = !!drawn;
    this.transitions = { ...TRANSITIONS, ...transitions };
    this.animations = new Animations(onChange);
    this.figures = new Choreography(
      this.scene,
      this.mount,
      this.animations,
      transitions,
    );
    this.sheet.append(this.scene.element);
  }

  /** The game's motions, or none while animations are off. */
  setMotions(motions: Record<string, Motion> = {}): void {
    this.figures.motions = motions;
    this.figures.matchLoops(this.picture);
  }

  cut(picture: Picture): void {
    this.isAhead = false;
    this.animations.finish();
    this.scene.draw((this.picture = picture));
    this.figures.matchLoops(picture);
  }

  /** `maskUrl` stands in for the name of the transition's mask. */
  play(picture: Picture, effects: readonly Effect[], maskUrl?: string): void {
    if (this.isAhead) return this.cut(picture);
    const before = this.picture;
    const transition =
      effects.map(stageTransitionOf).findLast(Boolean) ??
      (scenery(before) === scenery(picture) ? undefined : UNNAMED);
    if (transition) this.animations.finish("stage");
    const from = transition && snapshot(this.sheet);
    if (from) this.animations.finish("pan");

    this.picture = picture;
    this.figures.play(before, picture, effects, !!transition);
    this.playCamera(before, effects, !!transition);
    if (from)
      this.changeStage(from, {
        ...transition,
        option: maskUrl ?? transition.option,
      });
  }

  private playCamera(
    before: Picture,
    effects: readonly Effect[],
    wholeStage: boolean,
  ): void {
    const { camera, background, aspect } = this.picture;
    const commands = effects.filter(({ command }) => command === "camera");
    const zooming = commands.findLast(({ args }) => args.action !== "pan");
    if (
      before.camera.zoom !== camera.zoom ||
      before.camera.pan !== camera.pan
    ) {
      const ms = wholeStage && !zooming ? 0 : zooming?.args.duration;
      moveCamera(
        this.animations,
        this.scene.camera,
        [before.camera, camera],
        ms as number,
      );
    }

    const panning = commands.findLast(({ args }) => args.action === "pan");
    if (!panning || !background?.pan) return;
    const { art, focus } = background;
    const last =
      before.background?.art === art ? before.background?.pan : undefined;
    const from = {
      ...focus,
      ...last,
      ...sidesOf(panning.args.from as Point, art, aspect),
    };
    pan(
      this.animations,
      this.scene,
      [from, background.pan],
      panning.args.duration as number,
    );
  }

  private changeStage(from: HTMLElement, transition: Transition): void {
    const { sheet: to, mount, scene } = this;
    const effect =
      own(this.transitions, transition.name) ?? TRANSITIONS.dissolve!;
    this.animations.start("stage", (timeline) => {
      to.before(from);
      const tidy = runTransition(
        effect,
        transition,
        { from, to, timeline },
        mount,
        [to, scene.element],
      );
      // So that what falls in the copy falls in step with the scene.
      for (const animation of mount.getAnimations({ subtree: true }))
        animation.startTime = 0;
      return tidy;
    });
  }
}
