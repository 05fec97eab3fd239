import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Prospect } from "../../../lib/cells/records/verifier.ts";
import { duration } from "../../../lib/core/wording.ts";
import { Button } from "../../shared/controls.tsx";
import { type CellState, describeProgress } from "../cell.ts";
import type { NotebookPage } from "../page.ts";
import { Verdict } from "./Verdict.tsx";
import { Verifying } from "./verifying.ts";

const HINT =
  "Computes this exhibit again from nothing, with the settings above, and compares. Nothing on the page changes.";
const OTHER_JOBS =
  "The hash of the jobs will not be the record's, which was made with other vectors, terms or encoder, or by another release.";
const ACTIVITIES = {
  planning: "Working out how long it takes…",
  waiting: "Waiting for another run.",
  running: "Preparing the corpus…",
};

function describeOffer({ seconds, spot, hasOtherJobs, needsEncoder }: Prospect): string {
  const sentences = [
    `The corpus is the record's. Computing every job again takes about ${duration(seconds)} on this device.`,
    needsEncoder && "That needs the pretrained encoder, and you are asked before it is downloaded.",
    hasOtherJobs && OTHER_JOBS,
    spot && `A spot check computes only ${spot.name}, and says nothing of the others.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

export function Verify({ page, cell }: { page: NotebookPage; cell: CellState }): VNode {
  const verifying = useMemo(() => new Verifying(page, cell), []);
  const buttons = useRef<HTMLDivElement>(null);
  const { step, offer, progress, verdict, problem } = verifying.state;
  const [words, press] = offer
    ? [`${offer.spot ? "Verify all" : "Start"}, about ${duration(offer.seconds)}`, () => verifying.start(false)]
    : step === "idle"
      ? ["Verify", () => verifying.plan()]
      : ["Stop", () => verifying.cancel()];
  // A button that goes would take the focus with it.
  const leaving = (act: () => void) => (): void => {
    buttons.current?.querySelector("button")?.focus();
    act();
  };
  return (
    <div class="verify scripted">
      <div class="controls" ref={buttons}>
        <Button data-action="verify" aria-describedby={`${cell.id}-title`} onClick={press}>
          {words}
        </Button>
        {offer?.spot && (
          <Button onClick={leaving(() => verifying.start(true))}>
            Spot check, about {duration(offer.spot.seconds)}
          </Button>
        )}
        {offer && (
          <Button class="link" onClick={leaving(() => verifying.cancel())}>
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
        {verdict ? (
          <Verdict {...verdict} />
        ) : offer ? (
          describeOffer(offer)
        ) : (
          step === "idle" && <span class="hint">{HINT}</span>
        )}
      </p>
      <p class="problem" role="alert">
        {problem}
      </p>
    </div>
  );
}
