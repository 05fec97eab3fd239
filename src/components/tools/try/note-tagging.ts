import { computed, signal } from "@preact/signals";
import { identifierMark, type MarkedPassage, marksAfterEdit } from "../../../lib/demos/marks.ts";
import { EXAMPLE_NOTE } from "../../../lib/demos/note.ts";
import type { ModelList } from "../../shared/model/model-list.ts";
import { Run } from "../../shared/run.ts";
import type { RedactionSettings } from "./redaction-settings.ts";
import { type TaggedDocument, Tagging } from "./tagging.ts";

/** The note at the top of the page, which is redacted as it is edited. */
export class NoteTagging extends Tagging {
  readonly text = signal(EXAMPLE_NOTE);
  readonly keepIds = false;
  protected readonly followsChange = true;
  /** Until the model has answered, the earlier marks move with the text. */
  readonly marked = computed((): MarkedPassage => {
    const { text, spans } = this.result.value as TaggedDocument;
    const marks = spans.map(({ source, label }) => identifierMark({ ...source, label }));
    return { text: this.text.value, marks: marksAfterEdit({ text, marks }, this.text.value) };
  });

  /** `example` is what the build made of the example note. */
  constructor(models: ModelList, choices: RedactionSettings, example: TaggedDocument) {
    // Not one of the connection's runs, which block buttons: leaving a field would swallow the click that left it.
    super(models, choices, new Run());
    this.result.value = { ...example, index: 0, origin: this.origin };
  }

  get hasOwnText(): boolean {
    return this.text.value.trim() !== "" && this.text.value !== EXAMPLE_NOTE;
  }

  protected get input(): { text: string } {
    return { text: this.text.value };
  }
}
