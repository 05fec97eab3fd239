import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { capitalised, duration } from "../../lib/core/wording.ts";
import { Button, Menu, type MenuOption } from "../shared/controls.tsx";
import { OWN_DATA } from "./description.ts";
import type { NotebookPage } from "./page.ts";
import { Estimate, RunButton, SizeMenu } from "./RunControls.tsx";
import { useAnchor } from "./use-anchor.ts";

/** Says which data every exhibit shows, runs them all, and opens the drawer that follows it. */
export function Bar({ page }: { page: NotebookPage }): VNode {
  const { settings, queue, isDrawerOpen } = page;
  const { message, isFailure } = page.news.value;
  const opener = useRef<HTMLButtonElement>(null);
  const frame = (): Element | null | undefined => opener.current?.closest("#run");
  const setOpen = (isOpen: boolean): void => {
    isDrawerOpen.value = isOpen;
  };
  useAnchor("run", () => setOpen(true));
  useEffect(() => {
    if (!isDrawerOpen.value) return;
    frame()?.scrollIntoView();
    const listening = new AbortController();
    const leave = ({ target }: Event): unknown => frame()?.contains(target as Node) || setOpen(false);
    const dismiss = ({ key }: KeyboardEvent): void => {
      if (key !== "Escape") return;
      setOpen(false);
      opener.current?.focus();
    };
    addEventListener("pointerdown", leave, listening);
    addEventListener("focusin", leave, listening);
    addEventListener("keydown", dismiss, listening);
    return () => listening.abort();
  }, [isDrawerOpen.value]);

  const choose = (data: string): void => {
    settings.choose(data);
    if (data === OWN_DATA && !page.connection.corpora.size) setOpen(true);
  };
  const showResults = (): void => {
    const first = document.querySelector(".exhibit") as HTMLElement;
    setOpen(false);
    if (first.getBoundingClientRect().top > innerHeight / 3) first.scrollIntoView();
  };
  const offered = page.description.evidence.map(({ id, name }): MenuOption => [id, capitalised(name)]);
  return (
    <>
      <div class="bar-line" data-busy={queue.isBusy || undefined}>
        <label>
          <span>Results on</span>
          <Menu
            data-part="corpus"
            options={[...offered, [OWN_DATA, "Your data"]]}
            value={settings.data.value}
            onChange={choose}
          />
        </label>
        <RunButton class="primary" page={page} onRun={showResults} />
        <SizeMenu page={page} />
        {queue.isBusy ? <Running page={page} /> : <Estimate page={page} />}
        <span class="news" data-part="status" role="status">
          {queue.isBusy ? <span>Running {queue.active.value?.cell?.number}</span> : !isFailure && message}
        </span>
        <button
          type="button"
          ref={opener}
          class="link opener"
          aria-expanded={isDrawerOpen.value}
          onClick={() => setOpen(!isDrawerOpen.value)}
        >
          <span>Your files and settings</span>
        </button>
      </div>
      <div class="trouble">
        <p class="problem" data-part="trouble" role="alert">
          {isFailure && !queue.isBusy && message}
        </p>
        <Button class="link" onClick={() => page.say("")}>
          Dismiss
        </Button>
      </div>
      <p class="problem unkept">
        Not everything is being kept on this device. <a href="#run">See why</a>.
      </p>
    </>
  );
}

function Running({ page: { queue } }: { page: NotebookPage }): VNode {
  const { cell } = queue.active.value ?? {};
  const progress = cell?.progress.value;
  const done = queue.done.value;
  const total = done + 1 + queue.waiting.value.length;
  return (
    <span class="running">
      {cell ? <a href={`#${cell.id}`}>{cell.number}</a> : "Running"}
      {total > 1 && ` (${done + 1} of ${total})`}
      {cell && <span>: {progress ? `about ${duration(progress.left)} left` : cell.activity.value}</span>}
      <progress value={(done + (progress?.fraction ?? 0)) / total} aria-label="Progress" />
    </span>
  );
}
