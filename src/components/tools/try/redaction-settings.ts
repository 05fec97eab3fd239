import { signal } from "@preact/signals";
import { randomKey } from "../../../lib/redaction/options.ts";
import type { TagRequest } from "../../../lib/tools/try/model-service.ts";
import { TAGGING_PARAMETERS } from "../../../lib/tools/try/parameters.ts";
import { Form } from "../../shared/form.ts";

/** How the reader wants text redacted. It holds for the note and for files alike. */
export class RedactionSettings {
  readonly form = new Form(TAGGING_PARAMETERS);
  readonly key = signal("");
  private readonly randomKey = randomKey();

  get isSafeHarbor(): boolean {
    return this.form.values.style === "safeHarbor";
  }

  get keepIds(): boolean {
    return this.form.values.keepIds && !this.isSafeHarbor;
  }

  /** All that changes the redacted text. */
  get options(): Omit<TagRequest, "model"> {
    const { keepIds, style, ...options } = this.form.values;
    if (style === "safeHarbor") {
      return { ...options, style: "placeholder", key: this.randomKey, safeHarbor: true, otherMentions: true };
    }
    return { ...options, style, key: this.key.value || this.randomKey, hasKey: this.key.value !== "" };
  }
}
