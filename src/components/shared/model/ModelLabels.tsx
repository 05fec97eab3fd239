import type { VNode } from "preact";
import type { LabelMap } from "../../../lib/corpus/labels.ts";
import type { ModelCard } from "../../../lib/pipeline/card.ts";
import { KINDS, type Kind, kindOf } from "../../../lib/redaction/kinds.ts";
import type { ModelHandle } from "../../../lib/tools/try/model-service.ts";
import { Menu, type MenuOption, Table } from "../controls.tsx";
import { LabelField, renamed } from "../LabelField.tsx";

const OPTIONS = KINDS.map((kind): MenuOption => [kind, kind === "other" ? "none: a placeholder" : kind]);

interface Props {
  model: ModelHandle;
  /** Without it, nothing is said of surrogates. */
  redacts: boolean;
  onChange(change: Partial<ModelCard>): void;
}

/** A model's labels, each with the name that it is to go by and the kind of its surrogates. */
export function ModelLabels({ model: { labels, card }, redacts, onChange }: Props): VNode {
  const kinds = new Map(card.kinds);
  const kindFor = (label: string): Kind => kindOf(renamed(label, card.labelMap), kinds);
  /** The card lists only the kinds that a name does not tell. */
  const change = (label: string, labelMap: LabelMap, kind: Kind): void => {
    const inUse = labels.map((each) => renamed(each, labelMap));
    const all = [...new Map(kinds).set(renamed(label, labelMap), kind)];
    onChange({ labelMap, kinds: all.filter(([name, own]) => name && inUse.includes(name) && own !== kindOf(name)) });
  };
  /** A label keeps its kind unless its new name tells one. Those that merge but differ in kind get placeholders. */
  const rename = (label: string, labelMap: LabelMap): void => {
    const name = renamed(label, labelMap);
    const clashes = labels.some((other) => renamed(other, labelMap) === name && kindFor(other) !== kindFor(label));
    if (kindOf(name) !== "other") change(label, labelMap, kindOf(name, kinds));
    else change(label, labelMap, clashes ? "other" : kindFor(label));
  };
  return (
    <details>
      <summary>Rename, merge or drop its labels</summary>
      <p class="hint">
        Labels with the same name are merged. An empty name drops the label
        {redacts && ", and its text is then not redacted"}.
      </p>
      <Table
        head={["Label", "Use as", ...(redacts ? ["Surrogate"] : [])]}
        rows={labels.map((label) => [
          label,
          <LabelField label={label} map={card.labelMap} onChange={(labelMap) => rename(label, labelMap)} />,
          ...(redacts
            ? [
                <Menu
                  aria-label={`Surrogate for ${label}`}
                  options={OPTIONS}
                  value={kindFor(label)}
                  onChange={(kind) => change(label, card.labelMap, kind as Kind)}
                />,
              ]
            : []),
        ])}
      />
    </details>
  );
}
