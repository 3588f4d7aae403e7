// Brings to life what server.ts rendered.
import { createComponent, type Component } from "solid-js";
import { hydrate } from "solid-js/web";

export default (island: HTMLElement) =>
  (App: Component): void =>
    void hydrate(() => createComponent(App, {}), island);
