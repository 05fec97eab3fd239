import type { LabelMap } from "../../../lib/corpus/labels.ts";
import { KINDS, type Kind, kindOf } from "../../../lib/redaction/kinds.ts";
import { element } from "../../dom.ts";
import { labelField, labelMapOf } from "./label-field.ts";

const wording = (kind: Kind): string => (kind === "other" ? "none: a placeholder" : kind);

/** One model's labels as table rows, each with the name that it is to go by and the kind of its surrogates. */
export class ModelLabels {
  readonly rows: HTMLElement[];
  private readonly fields: { label: string; name: HTMLInputElement; kind: HTMLSelectElement }[];

  constructor(labels: readonly string[]) {
    this.fields = labels.map((label) => {
      const name = labelField(label);
      const kind = element("select", {}, ...KINDS.map((value) => element("option", { value }, wording(value))));
      kind.ariaLabel = `Surrogate for ${label}`;
      kind.value = kindOf(label);
      name.addEventListener("change", () => {
        if (kindOf(name.value) !== "other") kind.value = kindOf(name.value);
      });
      return { label, name, kind };
    });
    this.rows = this.fields.map(({ label, name, kind }) =>
      element(
        "tr",
        {},
        element("th", { scope: "row", className: "words" }, label),
        ...[name, kind].map((field) => element("td", {}, field)),
      ),
    );
  }

  get map(): LabelMap {
    return labelMapOf(this.fields.map(({ name }) => name));
  }

  /** By the new names. Labels that are merged but differ in kind get placeholders. */
  get kinds(): [string, Kind][] {
    const kinds = new Map<string, Kind>();
    for (const { label, name, kind } of this.fields) {
      const key = name.value === label ? label : name.value.trim();
      kinds.set(key, (kinds.get(key) ?? kind.value) === kind.value ? (kind.value as Kind) : "other");
    }
    return [...kinds];
  }
}
