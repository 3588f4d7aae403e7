// Takes the stage from one picture to the next, in the way that a beat's commands ask for.
import { gsap } from "gsap";
import type { Figure, Transition } from "../story/screen.ts";
import type { Effect } from "../story/story.ts";
import { own } from "../story/values.ts";
import { Animations } from "./animations.ts";
import { stageTransitionOf, transitionOf } from "./beats.ts";
import type { TransitionEffect } from "./config.ts";
import {
  changeFace,
  crossThreshold,
  glide,
  moveCamera,
  playMotion,
  stepForward,
} from "./movements.ts";
import { EMPTY_PICTURE, type Picture } from "./picture.ts";
import { part, Scene, snapshot } from "./scene.ts";
import { TRANSITIONS } from "./transitions.ts";

const UNNAMED: Transition = { name: "dissolve", ms: 400 };
const TRANSITION_MS = 800;

const scenery = ({ background, scenery }: Picture): string =>
  JSON.stringify([background?.art?.url, background?.color, scenery]);

const subjectOf = ({ args }: Effect): Partial<Figure> =>
  (args.who ?? {}) as Partial<Figure>;

export class Animator {
  readonly element = part("stage");
  private readonly mount = part("stage-layer", this.element);
  private readonly sheet = part("stage-layer", this.mount);
  private readonly scene = new Scene();
  private readonly transitions: Record<string, TransitionEffect>;
  readonly animations: Animations;
  picture = EMPTY_PICTURE;

  constructor(
    transitions: Record<string, TransitionEffect> = {},
    onChange: () => void,
  ) {
    this.transitions = { ...TRANSITIONS, ...transitions };
    this.animations = new Animations(onChange);
    this.sheet.append(this.scene.element);
  }

  cut(picture: Picture): void {
    this.animations.finish();
    this.scene.draw((this.picture = picture));
  }

  /** `maskUrl` stands in for the name of the transition's mask. */
  play(picture: Picture, effects: readonly Effect[], maskUrl?: string): void {
    const before = this.picture;
    const transition =
      effects.map(stageTransitionOf).findLast(Boolean) ??
      (scenery(before) === scenery(picture) ? undefined : UNNAMED);
    if (transition) this.animations.finish("stage");
    const from = transition && snapshot(this.sheet);
    const commandFor = (name: string): Effect | undefined =>
      effects.findLast(
        (it) =>
          /^(show|hide|move)$/.test(it.command) && subjectOf(it).name === name,
      );

    if (!transition) this.seeOff(picture, commandFor);
    this.scene.draw((this.picture = picture));
    this.bringOn(before, effects, !!transition);

    const camera = effects.findLast(({ command }) => command === "camera");
    const { zoom, pan } = before.camera;
    if (zoom !== picture.camera.zoom || pan !== picture.camera.pan) {
      const ms = transition && !camera ? 0 : camera?.args.duration;
      const path = [before.camera, picture.camera] as const;
      moveCamera(this.animations, this.scene.camera, path, ms as number);
    }
    for (const effect of effects)
      if (effect.command === "motion") this.motion(effect);
    if (from)
      this.changeStage(from, {
        ...transition,
        option: maskUrl ?? transition.option,
      });
  }

  /** Leaves copies of the figures and faces that are about to go, and fades those. */
  private seeOff(
    next: Picture,
    commandFor: (name: string) => Effect | undefined,
  ): void {
    for (const { name, x, art } of this.picture.figures) {
      const { layer, image } = this.scene.figures.get(name)!;
      const staying = next.figures.find((figure) => figure.name === name);
      if (staying?.art === art) continue;
      const command = commandFor(name);
      const transition = command && transitionOf(command);
      const original = staying ? image : layer;
      if (transition?.name === "cut") continue;
      const copy = snapshot(original);
      original.after(copy);
      if (staying) changeFace(this.animations, name, copy);
      else {
        const leaving = { name, x, layer: copy };
        crossThreshold(this.animations, leaving, "leave", transition);
      }
    }
  }

  /** In a transition of the whole stage, a figure is simply in its new place unless a command says how it gets there. */
  private bringOn(
    before: Picture,
    effects: readonly Effect[],
    wholeStage: boolean,
  ): void {
    for (const { name, x, scale } of this.picture.figures) {
      const figure = { name, x, ...this.scene.figures.get(name)! };
      const commands = effects.filter((it) => subjectOf(it).name === name);
      const move = commands.findLast(({ command }) => command === "move");
      const show = commands.findLast(({ command }) => command === "show");
      const transition =
        show && !stageTransitionOf(show) ? transitionOf(show) : undefined;
      const was = before.figures.find((other) => other.name === name);
      const start = move && show ? placeAfter(show, name) : was?.x;

      if (!was && (transition || !wholeStage))
        crossThreshold(this.animations, figure, "enter", transition);
      const glides = move || (!wholeStage && transition?.name !== "cut");
      if (start !== undefined && start !== x && glides) {
        const ms = move ? (move.args.duration as number) : transition?.ms;
        glide(this.animations, figure, start - x, ms);
      }
      if (was && was.scale !== scale && !wholeStage)
        stepForward(this.animations, figure, was.scale / scale);
    }
  }

  private motion(effect: Effect): void {
    const { name } = subjectOf(effect);
    const figure = this.scene.figures.get(name!);
    const target = figure
      ? { name, element: figure.pose }
      : name === "camera" && { element: this.mount };
    const { motion, duration } = effect.args;
    if (target)
      playMotion(this.animations, target, motion as string, duration as number);
  }

  private changeStage(from: HTMLElement, transition: Transition): void {
    const { name, ms = TRANSITION_MS, option } = transition;
    const { sheet: to, mount, scene } = this;
    this.animations.start("stage", (timeline) => {
      const added = [from];
      const addLayer = (parent = mount): HTMLElement => {
        added.push(part("stage-layer", parent));
        added.at(-1)!.ariaHidden = "true";
        return added.at(-1)!;
      };
      to.before(from);
      for (const element of [from, to, scene.element])
        element.style.willChange = "transform, opacity";
      try {
        const effect = own(this.transitions, name) ?? TRANSITIONS.dissolve!;
        effect({ from, to, timeline, seconds: ms / 1000, option, addLayer });
      } catch (error) {
        // A game's broken transition becomes a cut.
        timeline.clear();
        reportError(error);
      }
      // So that what falls in the copy falls in step with the scene.
      for (const animation of mount.getAnimations({ subtree: true }))
        animation.startTime = 0;
      return () => {
        for (const element of added) element.remove();
        gsap.set([to, scene.element], { clearProps: "all" });
      };
    });
  }
}

function placeAfter({ screen }: Effect, name: string): number | undefined {
  return screen.figures.find((figure) => figure.name === name)?.x;
}
