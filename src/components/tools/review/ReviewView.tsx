import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../lib/core/wording.ts";
import type { ReviewEditor } from "../../../lib/tools/review/editor.ts";
import { Confirmation } from "../../shared/Confirmation.tsx";
import { Button, Checkbox, Menu } from "../../shared/controls.tsx";
import { CorpusPicker } from "../../shared/corpus/CorpusPicker.tsx";
import type { CorpusInput } from "../../shared/corpus/corpus-input.ts";
import { RunStatus } from "../../shared/RunStatus.tsx";
import { useAnswer } from "../../shared/use-answer.ts";
import { EditorView } from "./EditorView.tsx";
import { RoundsView } from "./RoundsView.tsx";
import type { Retraining } from "./retraining.ts";
import { NO_MODEL, type Reviewing } from "./reviewing.ts";

interface Props {
  review: Reviewing;
  retraining: Retraining;
  /** The files that the page redacts. */
  batch: CorpusInput;
  onRedact(): void;
}

export function ReviewView(props: Props): VNode {
  return props.review.editor ? <OpenReview {...props} /> : <StartView {...props} />;
}

function StartView({ review, batch }: Props): VNode {
  const { input, models, trustsAnnotations } = review;
  const blocked = models.connection.isBusy || input.run.isRunning;
  const above = batch.picked.value;
  const { value: unvouched = 0 } = useAnswer(
    async () => (input.isLoaded ? models.connection.call((service) => service.review.unvouched()) : 0),
    [input.overview.value],
  );
  const setTrust = (checked: boolean): void => {
    trustsAnnotations.value = checked;
  };
  return (
    <>
      {!input.isLoaded && (
        <div class="controls">
          {above && (
            <Button
              class="primary"
              data-do="above"
              blocked={blocked}
              onClick={() => review.startOn(above.files, above.choices)}
            >
              Review the files above
            </Button>
          )}
          <Button
            class={above ? undefined : "primary"}
            data-do="sample"
            blocked={blocked}
            onClick={() => review.trySample()}
          >
            Try it on generated notes
          </Button>
        </div>
      )}
      <CorpusPicker
        input={input}
        label="Notes to review"
        empty="No files yet."
        hint="Or drop them here: plain text, a table, annotated notes, or a review that you saved."
      />
      {input.isLoaded && (
        <div class="controls">
          <Button class="primary" data-do="start" blocked={blocked} onClick={() => review.start()}>
            Start reviewing
          </Button>
          <ModelChoice review={review} />
          {unvouched > 0 && (
            <Checkbox checked={trustsAnnotations.value} onChange={setTrust}>
              Count the {counted(unvouched, "annotated note")} as reviewed
            </Checkbox>
          )}
        </div>
      )}
      <RunStatus run={review.run} />
    </>
  );
}

function ModelChoice({ review }: { review: Reviewing }): VNode {
  const { all, connection } = review.models;
  return (
    <label class="setting">
      <span>Suggestions from</span>
      <Menu
        options={[...all.value.map(({ name }) => name), [NO_MODEL, "No model"]]}
        value={review.modelName}
        disabled={connection.isBusy}
        onChange={(name) => review.useModel(name)}
      />
    </label>
  );
}

function OpenReview({ review, retraining, onRedact }: Props): VNode {
  const { queue } = review.editor as ReviewEditor;
  const blocked = review.models.connection.isBusy;
  const hasNone = !queue.work.some(({ isReviewed }) => isReviewed);
  const [isAsking, setAsking] = useState(false);
  const download = (format: "conll" | "brat", words: string): VNode => (
    <Button class="link" data-do={format} blocked={blocked || hasNone} onClick={() => review.download(format)}>
      {words}
    </Button>
  );
  return (
    <>
      <EditorView review={review} />
      <p class="hint" id="review-keys">
        {queue.isRanked && "The least certain notes come first. "}
        Done accepts every span but those with a question mark.
        <span class="keys">
          {" "}
          Arrows move by word and line, Shift selects more, P is the previous span, and L types a label.
        </span>
        {review.input.picked.value?.choices.madeUp &&
          !review.input.dataset &&
          " These synthetic notes begin with a ward and a login, which the default does not know. Some came labelled, so you can retrain at once."}
      </p>
      <div class="controls ruled-off">
        <Button class="primary" data-do="retrain" blocked={blocked || hasNone} onClick={() => retraining.retrain()}>
          Retrain on the reviewed notes
        </Button>
        <ModelChoice review={review} />
      </div>
      <RunStatus run={review.run} />
      <RunStatus run={retraining.run} />
      <RoundsView retraining={retraining} />
      <div class="controls ruled-off">
        <Button data-do="redact-reviewed" blocked={blocked} onClick={onRedact}>
          Redact with the corrections
        </Button>
        <Button data-do="save-review" blocked={blocked} onClick={() => review.download("jsonl")}>
          Save the review (JSON Lines)
        </Button>
        <span class="action">
          Reviewed notes alone: {download("conll", "CoNLL")} {download("brat", "brat")}
        </span>
        <Button
          class="link"
          data-do="close"
          blocked={blocked}
          onClick={() => (review.unsaved ? setAsking(true) : review.close())}
        >
          Close these notes
        </Button>
      </div>
      {isAsking && review.unsaved > 0 && !blocked && (
        <Confirmation yes="Close and lose it" no="Go on" onYes={() => review.close()} onNo={() => setAsking(false)}>
          Your work on {counted(review.unsaved, "note")} has not been saved, and cannot be brought back.
        </Confirmation>
      )}
      <RunStatus run={review.exporting} />
    </>
  );
}
