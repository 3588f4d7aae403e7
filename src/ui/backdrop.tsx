import { For, Show, type JSX } from "solid-js";
import { head } from "virtual:paperstage/head";
import { siteUrl } from "../delivery/index.ts";

/** Ridges of cut paper, far to near. */
const RIDGES = [
  "M0 500l150-70 130 40 200-110 170 90 160-50 190 100 180-130 150 60 130-50 140 70",
  "M0 570l190 30 170-70 240 80 210-40 170 50 230-100 170 70 220-40",
  "M0 690l240-50 220 60 260-30 200 50 260-70 190 40 230-60",
  "M0 760l200 40 300-30 280 60 300-50 240 30 280-70",
];

/** The picture behind the pages: the game's own, or else a paper landscape in the theme's colours. */
export function Backdrop(): JSX.Element {
  const { url, placeholder } = head.titlePicture ?? {};
  return (
    <Show
      when={!url}
      fallback={
        <img
          src={siteUrl(url!)}
          alt=""
          style={placeholder && `background:url(${placeholder})50%/cover`}
        />
      }
    >
      <svg
        viewBox="0 0 1600 900"
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
      >
        <For each={[230, 160, 100]}>
          {(radius) => <circle cx="860" cy="250" r={radius} />}
        </For>
        <For each={RIDGES}>
          {(ridge, depth) => (
            <path
              d={`${ridge}V900H0z`}
              style={{ "--depth": `${40 + depth() * 18}%` }}
            />
          )}
        </For>
      </svg>
    </Show>
  );
}
