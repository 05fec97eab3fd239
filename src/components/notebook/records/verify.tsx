import { signal } from "@preact/signals";
import { proxy } from "comlink";
import { type ComponentChildren, render, type VNode } from "preact";
import type { Exhibit } from "../../../lib/cells/exhibit.ts";
import type { Verification } from "../../../lib/cells/records/verdict.ts";
import type { Prospect } from "../../../lib/cells/records/verifier.ts";
import { messageOf } from "../../../lib/core/errors.ts";
import { duration } from "../../../lib/core/wording.ts";
import type { Progress } from "../../../lib/runtime/pool.ts";
import { escapeXml } from "../../../lib/views/escape.ts";
import { find } from "../../dom.ts";
import { Button, trustedHtml } from "../../shared/controls.tsx";
import { type CellElement, describeProgress } from "../cell.ts";
import type { NotebookContext } from "../context.ts";

const HINT =
  "Computes this exhibit again from nothing, with the settings above, and compares. Nothing on the page changes.";
const OTHER_JOBS =
  "The hash of the jobs will not be the record's, which was made with other vectors, terms or encoder, or by another release.";
const ACTIVITIES = {
  idle: "",
  planning: "Working out how long it takes…",
  waiting: "Waiting for another run.",
  running: "Preparing the corpus…",
};

interface State {
  step: keyof typeof ACTIVITIES;
  /** What the cell held, and the name of the inputs, when the reader asked. */
  subject?: { held: CellElement["identity"]; inputs: string };
  /** Set while the reader is asked whether to start. */
  offer?: Prospect & { exhibit: Exhibit };
  progress?: Progress;
  said?: ComponentChildren;
  problem?: string;
}

const TONES = { identical: "good", "within tolerance": "good", different: "bad", "not verifiable": "" };

export function verdictHtml({ verdict, headline, detail }: Verification): string {
  return `<strong class="${TONES[verdict]}">${escapeXml(headline)}.</strong> ${escapeXml(detail)}`;
}

function describeOffer({ seconds, spot, hasOtherJobs, needsEncoder }: Prospect): string {
  const sentences = [
    `The corpus is the record's. Computing every job again takes about ${duration(seconds)} on this device.`,
    needsEncoder && "That needs the pretrained encoder, and you are asked before it is downloaded.",
    hasOtherJobs && OTHER_JOBS,
    spot && `A spot check computes only ${spot.name}, and says nothing of the others.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Computes a cell's exhibit again and says how that compares. It leaves the cell and the settings alone. */
export function attachVerify(cell: CellElement, context: NotebookContext): void {
  const { connection, extras, queue } = context;
  const root = find(cell.root, "[data-verify]");
  const atRest: State = { step: "idle", said: <span class="hint">{HINT}</span> };
  const state = signal(atRest);
  const show = (next: State): void => {
    // A button that goes would take the focus with it.
    if (root.contains(document.activeElement)) find(root, "button").focus();
    state.value = next;
  };
  const change = (changes: Partial<State>): void => show({ ...state.value, ...changes });
  const said = (result: Verification, more = ""): VNode => <span {...trustedHtml(verdictHtml(result) + more)} />;

  async function plan(): Promise<void> {
    const subject = { held: cell.identity, inputs: context.inputs };
    show({ step: "planning", subject });
    try {
      const { exhibit } = await context.shown(cell);
      if (!exhibit.record.synthetic) await context.provideData();
      const prospect = await connection.records((records) => records.prospect(exhibit));
      if (state.value.subject !== subject) return;
      if (prospect.refusal) change({ step: "idle", said: said(prospect.refusal) });
      else change({ step: "idle", offer: { ...prospect, exhibit }, said: describeOffer(prospect) });
    } catch (error) {
      if (state.value.subject === subject) show({ ...atRest, problem: messageOf(error) });
    }
  }

  function start({ exhibit, needsEncoder }: NonNullable<State["offer"]>, isSpot: boolean): void {
    const { subject } = state.value;
    if (subject?.inputs !== context.inputs) return void plan();
    show({ step: "waiting", subject });
    const run = async (isStopped: () => boolean): Promise<void> => {
      if (needsEncoder && !isSpot && !(await extras.provideEncoder())) {
        if (!isStopped()) change({ problem: "There is no encoder, so the transformers cannot be computed again." });
        return;
      }
      const listener = proxy((progress: Progress) => isStopped() || change({ progress }));
      const result = await connection.records(async (records) =>
        isStopped() ? undefined : records.verify(exhibit, isSpot, listener),
      );
      const more = subject.held === cell.identity ? "" : " This is about the result that was shown before.";
      if (result && !isStopped()) change({ said: said(result, more) });
    };
    const stop = (): Promise<void> => connection.records((records) => records.stop());
    queue.perform([{ run, stop, setState: (step) => change({ step }), complain: (problem) => change({ problem }) }]);
  }

  function press(): void {
    const { step, offer } = state.value;
    if (offer) start(offer, false);
    else if (step === "idle") plan();
    else if (step === "planning") show(atRest);
    else queue.stop();
  }

  function Box(): VNode {
    const { step, offer, progress, said, problem } = state.value;
    const plain = step === "idle" ? "Verify" : "Stop";
    return (
      <>
        <div class="controls">
          <Button data-action="verify" aria-describedby={`${cell.id}-title`} onClick={press}>
            {offer ? `${offer.spot ? "Verify all" : "Start"}, about ${duration(offer.seconds)}` : plain}
          </Button>
          {offer?.spot && (
            <Button onClick={() => start(offer, true)}>Spot check, about {duration(offer.spot.seconds)}</Button>
          )}
          {offer && (
            <Button class="link" onClick={() => show(atRest)}>
              Not now
            </Button>
          )}
        </div>
        {step !== "idle" && (
          <div class="progress">
            <progress value={progress?.fraction} aria-label="Progress of the verification" />
            <span>{progress ? describeProgress(progress) : ACTIVITIES[step]}</span>
          </div>
        )}
        <p data-part="verdict" role="status">
          {said}
        </p>
        <p class="problem" role="alert">
          {problem}
        </p>
      </>
    );
  }

  cell.root.addEventListener("result", () => {
    // A verdict must not stand under another result than the one that it is about.
    const { step, subject } = state.value;
    if (subject && subject.held !== cell.identity && (step === "idle" || step === "planning")) show(atRest);
  });
  render(<Box />, root);
}
