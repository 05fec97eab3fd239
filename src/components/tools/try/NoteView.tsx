import type { VNode } from "preact";
import { identifierMark } from "../../../lib/demos/marks.ts";
import { NO_GUARANTEE } from "../../../lib/redaction/options.ts";
import { MarkedText } from "../../demos/MarkedText.tsx";
import { MarkedTextArea } from "../../demos/MarkedTextArea.tsx";
import { Button } from "../../shared/controls.tsx";
import { RunStatus } from "../../shared/RunStatus.tsx";
import { MainChoices, MoreChoices } from "./Choices.tsx";
import { Downloads, ExportButton, REPORT } from "./Exports.tsx";
import type { NoteTagging } from "./note-tagging.ts";
import type { TaggedDocument } from "./tagging.ts";
import type { TryPage } from "./try-page.ts";

/** The note beside its redaction, and then the choices. */
export function NoteView({ page: { note, batch } }: { page: TryPage }): VNode {
  const result = note.result.value as TaggedDocument;
  return (
    <div data-result={note.isStale ? "stale" : ""}>
      <div class="note-pair">
        <Source note={note} />
        <div data-part="redacted">
          <div class="pane-head">
            <strong>Redacted</strong>
            <span data-part="summary" role="status">
              {result.summary}
            </span>
            <span class="scripted">
              <ExportButton tagging={note} action="copy" look="link" onClick={() => note.copy()}>
                Copy
              </ExportButton>
            </span>
          </div>
          <div class="pane" role="group" aria-label="Redacted" tabIndex={0}>
            <p class="passage hanging" dir="auto">
              <MarkedText text={result.redacted} marks={result.spans.map(identifierMark)} />
            </p>
          </div>
        </div>
      </div>
      <div class="note-status">
        <RunStatus run={note.run} />
        <RunStatus run={note.exporting} />
      </div>
      {note.isStale && <Stale note={note} />}
      <p class="stale-note" data-part="warnings">
        {result.warnings.join(" ")}
      </p>
      <div class="scripted">
        <MainChoices tagging={note} />
      </div>
      <p class="caution">{NO_GUARANTEE}</p>
      <div class="picker-folds scripted">
        <MoreChoices tagging={note} hasTable={batch.table !== undefined} />
        <details>
          <summary>Download</summary>
          <div class="action">
            <Downloads tagging={note} />
            <ExportButton tagging={note} action="report" onClick={() => note.downloadReport()}>
              {REPORT}
            </ExportButton>
          </div>
          <p class="hint" data-part="standing">
            {result.standing}
          </p>
        </details>
      </div>
    </div>
  );
}

function Source({ note }: { note: NoteTagging }): VNode {
  const edit = (text: string): void => {
    note.text.value = text;
  };
  return (
    <div data-part="found">
      <div class="pane-head">
        <strong>Note</strong>
        <label for="note" class="scripted">
          Edit it, or paste your own
        </label>
      </div>
      <div class="pane">
        <MarkedTextArea id="note" {...note.marked.value} onEdit={edit} />
      </div>
    </div>
  );
}

/** Says why a change is not being applied. */
function Stale({ note }: { note: NoteTagging }): VNode | null {
  if (note.run.isRunning) return null;
  return note.models.connection.isBusy ? (
    <p class="hint">The note is redacted again once the work below has ended.</p>
  ) : (
    <Button class="primary" data-do="tag" onClick={() => note.tag()}>
      Redact again
    </Button>
  );
}
