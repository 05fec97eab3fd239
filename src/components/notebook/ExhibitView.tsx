import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SYNTHETIC } from "../../lib/cells/evidence.ts";
import { lossSvg } from "../../lib/views/loss.ts";
import { Button, trustedHtml } from "../shared/controls.tsx";
import { type CellState, describeProgress } from "./cell.ts";
import { DrillDown } from "./drill/DrillDown.tsx";
import { CaveatsFold, FullFold, SettingsFold } from "./ExhibitFolds.tsx";
import { MoreFolds } from "./folds.tsx";
import type { NotebookPage } from "./page.ts";
import { RunButton } from "./RunControls.tsx";

interface Props {
  cell: CellState;
  /** An exhibit of another study than the page's has none, and never changes. */
  page?: NotebookPage;
  /** HTML that only the build has. Hydration leaves it in the page. */
  built?: { prose: string; instead: string };
}

export function ExhibitView({ cell, page, built }: Props): VNode {
  const { id } = cell;
  const [root, picture] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  const [state, partial] = [cell.state.value, cell.partial.value];
  const { source, output, hasOpening, isEmpty } = partial ?? cell.rendering;
  const staleness = page?.staleness(cell);
  const result = partial ? "partial" : staleness ? "stale" : "";
  const isOffered = page?.description.evidence.some(({ id }) => id === SYNTHETIC.id && id !== page.settings.data.value);
  // The picture keeps its height, so that the page does not jump as results come in.
  useLayoutEffect(() => {
    const box = picture.current as HTMLElement;
    box.style.minHeight = state === "running" ? `${box.offsetHeight}px` : "";
  }, [state]);
  return (
    <section
      ref={root}
      class="exhibit"
      id={id}
      aria-labelledby={`${id}-title`}
      data-state={state}
      data-result={result}
      data-empty={isEmpty || undefined}
      data-invites={(isEmpty && isOffered && !cell.exhibit && !result) || undefined}
      data-stored={!cell.exhibit || undefined}
    >
      <header>
        <p class="source">
          {/^(Table|Figure) /.test(cell.number) && "Our version of the paper's "}
          <a href={`#${id}`}>{cell.number}</a>
          <span data-part="source">{source}</span>
          <strong data-part="state">{partial ? "Partial results" : staleness}</strong>
          {page && (staleness || state === "running") && <RunButton class="link scripted" {...{ page, cell }} />}
          <Activity cell={cell} />
        </p>
        <h2 id={`${id}-title`} data-part="finding">
          {cell.rendering.finding}
        </h2>
      </header>
      <div class="prose" {...trustedHtml(built?.prose ?? "")} />
      <p class="problem" data-part="problem" role="alert">
        {cell.problem.value}
      </p>
      {isEmpty && <Reason {...{ cell, page, root, isOffered }} />}
      <div class="instead" {...trustedHtml(built?.instead ?? "")} />
      <div ref={picture} class={hasOpening ? "output opening" : "output"} data-part="output" {...trustedHtml(output)} />
      <Loss cell={cell} />
      <p class="guide">{cell.about.guide}</p>
      <div class="fold-row">
        <FullFold cell={cell} />
        {page && <SettingsFold {...{ cell, page }} />}
        <CaveatsFold {...{ cell, page }} />
        <MoreFolds {...{ cell, page }} />
      </div>
      {page && cell.about.hasSubjects && <DrillDown {...{ cell, page, root }} />}
    </section>
  );
}

function Activity({ cell }: Props): VNode | null {
  const [state, progress] = [cell.state.value, cell.progress.value];
  if (state === "idle") return null;
  if (state === "waiting") return <span>Waiting</span>;
  return (
    <>
      <span data-part="activity">{progress ? describeProgress(progress) : cell.activity.value}</span>
      <progress value={progress?.fraction ?? 0} aria-label={`Progress of ${cell.number}`} />
    </>
  );
}

function Loss({ cell }: Props): VNode | null {
  const training = cell.progress.value?.training;
  if (!training) return null;
  const points = training.losses.map(([fraction, loss]) => ({ step: 100 * fraction, loss }));
  const svg = lossSvg(points, { steps: 100, unit: "per cent", title: `Loss: ${training.title}` });
  return <div class="loss" data-part="loss" {...trustedHtml(svg)} />;
}

/** Why the data do not allow the exhibit. */
function Reason({ cell, page, root, isOffered }: Props & { root: RefObject<HTMLElement>; isOffered?: boolean }): VNode {
  // The exhibits above change their height, so this one is brought back into view.
  const showSynthetic = async (): Promise<void> => {
    page?.settings.choose(SYNTHETIC.id);
    root.current?.querySelector("a")?.focus();
    await page?.data.turned;
    requestAnimationFrame(() => root.current?.scrollIntoView());
  };
  return (
    <p class="reason" data-part="reason">
      <span class="why">{cell.rendering.notes[0]}</span>
      <span class="brief">That takes other data.</span>{" "}
      {isOffered && (
        <Button class="link scripted" aria-describedby={`${cell.id}-title`} onClick={showSynthetic}>
          Show it on synthetic data
        </Button>
      )}
    </p>
  );
}
