import { signal } from "@preact/signals";
import { type MarkedPassage, marksAfterEdit, type TextMark } from "../../lib/demos/marks.ts";

type NoteTagger = (text: string) => Promise<TextMark[]>;

/** A note that is tagged as it is edited. Until the tagger answers, the old marks move with the text. */
export class LiveNote {
  readonly note;
  readonly model = signal<"unasked" | "loading" | "ready" | "failed">("unasked");
  private readonly tagger?: NoteTagger;
  private isTagging = false;

  /** The build, which only draws the note, gives no tagger. */
  constructor(note: MarkedPassage, tagger?: NoteTagger) {
    this.note = signal(note);
    this.tagger = tagger;
  }

  /** Loads the model ahead of the first keystroke. */
  prepare(): void {
    if (this.model.value === "unasked") this.tag();
  }

  edit(text: string): Promise<void> {
    this.note.value = { text, marks: marksAfterEdit(this.note.value, text) };
    return this.tag();
  }

  /** One text at a time, and then the latest, so that fast typing builds no queue. */
  private async tag(): Promise<void> {
    if (this.isTagging || !this.tagger) return;
    this.isTagging = true;
    if (this.model.value !== "ready") this.model.value = "loading";
    try {
      for (let text: string | undefined; text !== this.note.value.text; ) {
        text = this.note.value.text;
        const marks = await this.tagger(text);
        const now = this.note.value.text;
        this.note.value = { text: now, marks: marksAfterEdit({ text, marks }, now) };
      }
      this.model.value = "ready";
    } catch {
      this.model.value = "failed";
    }
    this.isTagging = false;
  }
}
