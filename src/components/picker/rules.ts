import { counted, thousands } from "../../lib/core/wording.ts";
import type { Detail, MetadataChoice, Rules } from "../../lib/corpus/metadata.ts";
import type { CorpusSummary } from "../../lib/corpus/summary.ts";
import { element } from "../dom.ts";
import { offer } from "./options.ts";

const NAMES: Record<Detail, string> = { patient: "Patient", type: "Type", split: "Split" };
const MOST_COUNTS = 12;
const HINT =
  "Take each from a folder, a piece of the file name or a field. " +
  "A side table is loaded with the corpus: give it a column of ids, and columns named patient, type or split.";

/** A menu each for where a document's patient, type and split come from, with what that gives. */
export class RuleTable {
  private readonly lines = (Object.keys(NAMES) as Detail[]).map((detail) => ({
    detail,
    menu: element("select", { ariaLabel: `${NAMES[detail]} from` }),
    outcome: element("p", { className: "hint" }),
  }));

  constructor(root: HTMLElement, choices: MetadataChoice[], given: Rules, onChange: (rules: Rules) => void) {
    const options = choices.map(({ rule, label, values, examples }): [string, string] => [
      JSON.stringify(rule),
      `${label}: ${examples.map((each) => each.slice(0, 24)).join(", ")}${values > examples.length ? ", …" : ""}`,
    ]);
    const rules = (): Rules =>
      Object.fromEntries(this.lines.map(({ detail, menu }) => [detail, JSON.parse(menu.value)]));
    for (const { detail, menu } of this.lines) {
      offer(menu, [['{"from":"files"}', "What the files say"], ...options, ['{"from":"none"}', "Nowhere"]]);
      if (given[detail]) menu.value = JSON.stringify(given[detail]);
      menu.addEventListener("change", () => onChange(rules()));
    }
    const cells = this.lines.flatMap(({ detail, menu, outcome }) => [
      element("span", {}, `${NAMES[detail]} from`),
      menu,
      outcome,
    ]);
    root.replaceChildren(element("p", { className: "hint" }, HINT), element("div", { className: "rules" }, ...cells));
  }

  show({ patients, types, splits }: CorpusSummary): void {
    const outcomes = { patient: patients && counted(patients, "patient"), type: spread(types), split: spread(splits) };
    for (const { detail, outcome } of this.lines) outcome.textContent = outcomes[detail] || "None";
  }
}

function spread(counts: Record<string, number>): string {
  const all = Object.entries(counts).map(([name, count]) => `${name} (${thousands(count)})`);
  const rest = all.length > MOST_COUNTS ? ` and ${thousands(all.length - MOST_COUNTS)} more` : "";
  return all.slice(0, MOST_COUNTS).join(", ") + rest;
}
