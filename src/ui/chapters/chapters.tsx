// The screen: the chapters, the chart of the one that is chosen, and the way back into it.
import { createSignal, onMount, Show, type JSX } from "solid-js";
import { fetchJson } from "../../delivery/fetch-json.ts";
import { loadCatalogue } from "../../delivery/index.ts";
import type { RouteChart } from "../../delivery/route-chart.ts";
import { ChapterSaves, type ChapterSave } from "../../saves/chapters.ts";
import { readMarks } from "../../saves/storage/read-marks.ts";
import type { State } from "../../story/state.ts";
import type { Runtime } from "../../system/runtime.ts";
import { useRuntime } from "../context.ts";
import { fetched } from "../fetched.ts";
import {
  ChapterSelect,
  ChapterTiles,
  isOpen,
  ShareRead,
  titleOf,
  type Chapter,
} from "./chapter-list.tsx";
import {
  explore,
  type Explored,
  type Reading,
  type Visited,
} from "./explored.ts";
import { Route } from "./route.tsx";
import { words } from "./words.ts";
import "./chapters.css";

interface Progress {
  explored: Explored;
  chapters: Chapter[];
  load(save: ChapterSave): void;
}

function shownBy({ rest, messages }: State): Reading["here"] {
  if (rest.type === "ending") return { ids: [], ending: rest.id };
  const shown = rest.type === "choice" ? rest.options : messages.slice(-1);
  return { ids: shown.map(({ id }) => id) };
}

async function readProgress(runtime: Runtime): Promise<Progress> {
  await runtime.languageArriving();
  const { store, session, notices, story } = runtime;
  const { saves, resume } = runtime.deferred()!;
  const chapterSaves = new ChapterSaves(store, saves);
  const [chart, saved] = await Promise.all([
    loadCatalogue().then(({ routeChart }) =>
      fetchJson<RouteChart>(routeChart!),
    ),
    chapterSaves.list(story()),
  ]);
  const isPlaying = session.playthrough() && !session.options().isOver;
  const explored = explore(chart, {
    hasRead: readMarks(store),
    endings: saves.meta.seen("endings"),
    here: isPlaying ? shownBy(session.state()) : undefined,
  });
  return {
    explored,
    chapters: chart.chapters.map(({ title, at, start }, number) => {
      const save = saved.get(at!);
      const isReached =
        save || !at || explored.stops.get(start!)?.kind === "section";
      const progress = explored.chapters[number]!;
      const isNamed = isReached && (save || progress.stops.length > 0);
      return {
        ...progress,
        save,
        isDeclared: !!at,
        title: isNamed ? title : undefined,
      };
    }),
    load: (save) =>
      notices.attempt("load", () =>
        resume(() => chapterSaves.load(save, story())),
      ),
  };
}

export default function Chapters(): JSX.Element {
  const runtime = useRuntime();
  const progress = fetched("chapters", () => readProgress(runtime));
  return (
    <Show when={progress()} keyed>
      {(it) =>
        it.chapters.some(isOpen) ? (
          <Overview {...it} />
        ) : (
          <p class="soft">{words("chapters.none")}</p>
        )
      }
    </Show>
  );
}

/** Where the player is, or else the chapter that they entered last. */
function startingPoint({ explored, chapters }: Progress): {
  chapter: number;
  stop?: Visited;
} {
  const stop = [...explored.stops.values()].find(({ isHere }) => isHere);
  const timeOf = (chapter: Chapter): number => chapter.save?.time ?? 0;
  const latest = chapters
    .filter(isOpen)
    .sort((a, b) => timeOf(a) - timeOf(b))
    .at(-1)!;
  return { chapter: stop?.chapter ?? chapters.indexOf(latest), stop };
}

function Overview(props: Progress): JSX.Element {
  const { deferred } = useRuntime();
  const [view, setView] = createSignal(startingPoint(props));
  const chapter = (): Chapter => props.chapters[view().chapter]!;
  let root!: HTMLDivElement;
  let pane!: HTMLElement;
  const find = (selector: string): HTMLElement | null =>
    root.querySelector(selector);

  function choose(number: number): void {
    setView({ chapter: number });
    pane.scrollTop = 0;
  }

  const show = (stop: Visited): unknown =>
    setView({ chapter: stop.chapter, stop });

  function reveal(row: HTMLElement | null): void {
    find(".tile[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
    row?.scrollIntoView({ block: "nearest" });
  }
  onMount(() => reveal(find("[aria-current]")));

  function goTo(stop: Visited, kind: string = stop.kind): void {
    show(stop);
    const row = find(`[data-stop="${stop.id}"][data-kind="${kind}"]`)!;
    reveal(row);
    row.focus();
  }

  /** Up and down go through each of the two columns, which may be long. Left and right go across. */
  function cross(event: KeyboardEvent): void {
    const target = event.target as Element;
    const tile = find(".tile[aria-pressed=true]")!;
    if (!/^Arrow(Left|Right)$/.test(event.key) || !tile.offsetParent) return;
    const isOnward = (event.key === "ArrowRight") !== (document.dir === "rtl");
    if (isOnward === pane.contains(target)) return;
    event.preventDefault();
    (isOnward
      ? pane.querySelector<HTMLElement>("button, [tabindex]")
      : tile
    )?.focus({ focusVisible: true } as FocusOptions);
  }

  return (
    <div ref={root} class="chapters" on:keydown={cross}>
      <p class="chapters-total">
        {words("chapters.whole")} <ShareRead share={props.explored} />
      </p>
      <ChapterTiles
        chapters={props.chapters}
        chosen={view().chapter}
        choose={choose}
      />
      <ChapterSelect
        chapters={props.chapters}
        chosen={view().chapter}
        choose={choose}
      />
      <section
        ref={pane}
        class="chapter scrolls"
        aria-labelledby="chapter-title"
      >
        <header class="row">
          <div class="chapter-words">
            <h3 id="chapter-title" dir="auto" aria-live="polite">
              {titleOf(chapter())}
            </h3>
            <ShareRead share={chapter()} />
          </div>
          <Show when={chapter().save}>
            <button
              class="button primary"
              onClick={() => props.load(chapter().save!)}
            >
              {words("chapters.play")}
            </button>
          </Show>
          <Show
            when={chapter().save ? deferred()!.canSave() : chapter().isDeclared}
          >
            <p class="soft">
              {words(chapter().save ? "chapters.kept" : "chapters.unsaved")}
            </p>
          </Show>
        </header>
        <Route
          explored={props.explored}
          stops={chapter().stops}
          around={view().stop}
          show={show}
          goTo={goTo}
        />
      </section>
    </div>
  );
}
