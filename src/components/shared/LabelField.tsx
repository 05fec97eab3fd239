import type { VNode } from "preact";
import type { LabelMap } from "../../lib/corpus/labels.ts";
import { Field } from "./controls.tsx";

/** The name that a label goes by, which is empty if it is dropped. */
export function renamed(label: string, map: LabelMap = []): string {
  const entry = map.find(([from]) => from === label) ?? map.find(([from]) => from === "*");
  return entry ? (entry[1] ?? "") : label;
}

interface Props {
  label: string;
  map?: LabelMap;
  onChange(map: LabelMap): void;
  /** The id of a `datalist` of names to offer. */
  list?: string;
}

export function LabelField({ label, map = [], onChange, list }: Props): VNode {
  const rename = (name: string): void => {
    const others = map.filter(([from]) => from !== label);
    onChange(name === renamed(label, others) ? others : [...others, [label, name.trim() || null]]);
  };
  return (
    <Field
      aria-label={`Use ${label} as`}
      placeholder="dropped"
      list={list}
      value={renamed(label, map)}
      onChange={rename}
    />
  );
}
