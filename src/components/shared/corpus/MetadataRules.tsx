import type { VNode } from "preact";
import { capitalised, counted, someOf, thousands } from "../../../lib/core/wording.ts";
import type { Detail, MetadataChoice } from "../../../lib/corpus/metadata.ts";
import type { CorpusSummary } from "../../../lib/corpus/summary.ts";
import { Menu, type MenuOption } from "../controls.tsx";
import { useAnswer } from "../use-answer.ts";
import type { CorpusInput } from "./corpus-input.ts";

const MOST_COUNTS = 12;

/** A menu each for where a document's patient, type and split come from, with what that gives. */
export function MetadataRules({ input, summary }: { input: CorpusInput; summary: CorpusSummary }): VNode {
  const { value: choices, error } = useAnswer(
    () => input.connection.store((store) => store.metadataChoices(input.role)),
    [],
  );
  if (!choices) return <p class="problem">{error}</p>;
  const rules = input.picked.value?.choices.metadata;
  const options: MenuOption[] = [
    ['{"from":"files"}', "What the files say"],
    ...choices.map(optionOf),
    ['{"from":"none"}', "Nowhere"],
  ];
  const outcomes: [Detail, string][] = [
    ["patient", summary.patients ? counted(summary.patients, "patient") : ""],
    ["type", spread(summary.types)],
    ["split", spread(summary.splits)],
  ];
  return (
    <>
      <p class="hint">
        Take each from a folder, a piece of the file name or a field. A side table is loaded with the corpus: give it a
        column of ids, and columns named patient, type or split.
      </p>
      {outcomes.map(([detail, outcome]) => (
        <div class="rule">
          <span>{capitalised(detail)} from</span>
          <Menu
            aria-label={`${capitalised(detail)} from`}
            options={options}
            value={JSON.stringify(rules?.[detail] ?? { from: "files" })}
            onChange={(rule) => input.choose({ metadata: { ...rules, [detail]: JSON.parse(rule) } })}
          />
          <p class="hint">{outcome || "None"}</p>
        </div>
      ))}
    </>
  );
}

function optionOf({ rule, label, values, examples }: MetadataChoice): MenuOption {
  const shown = examples.map((example) => example.slice(0, 24)).join(", ");
  return [JSON.stringify(rule), `${label}: ${shown}${values > examples.length ? ", …" : ""}`];
}

function spread(counts: Record<string, number>): string {
  const all = Object.entries(counts).map(([name, count]) => `${name} (${thousands(count)})`);
  return someOf(all, MOST_COUNTS);
}
