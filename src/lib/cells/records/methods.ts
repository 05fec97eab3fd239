// A run in the words of a paper's methods section, from its record alone.
import { groupBy } from "../../core/collections.ts";
import { resolveSettings } from "../../core/parameters.ts";
import { listed } from "../../core/wording.ts";
import { findCell, type Notebook } from "../cell.ts";
import type { Exhibit } from "../exhibit.ts";

/** For exhibits that share their corpus and settings. */
export function methodsParagraph({ study, paper, methods }: Notebook, exhibits: readonly Exhibit[]): string {
  const [{ record, caveats, publicCorpus, datasets }] = exhibits;
  const { spanbook, synthetic, generator = 1, corpus } = record;
  const settings = { ...resolveSettings(study.parameters), ...record.settings };
  const named = datasets ? ` (with ${listed(datasets.map((name) => `@${name}`))})` : "";
  const data = synthetic
    ? `synthetic data from version ${generator} of its ${study.generator?.name} generator`
    : `${publicCorpus ?? "our own corpus"}${named}`;
  const size = settings.preset === "paper" ? "at full size" : "with the quick preset";
  const findings = new Map(exhibits.flatMap(({ id, findings }) => (findings.rows.length ? [[id, findings]] : [])));
  return [
    `We used Spanbook ${spanbook ?? "(version not recorded)"}, after the methods of ${paper.name}, on ${data}.`,
    `The study ran ${size} (seed ${settings.seed}, corpus hash ${corpus}).`,
    ...methods({ settings, synthetic, caveats, findings }),
    // A caveat speaks to whoever ran the study, and this paragraph speaks for them.
    ...caveats.map((caveat) => caveat.replace(/\byour\b/g, "our")),
  ].join(" ");
}

/** A paragraph for each set of exhibits that were made alike. */
export function methodsOf(notebook: Notebook, exhibits: readonly Exhibit[]): string[] {
  const alike = groupBy(exhibits, ({ record: { spanbook, corpus, settings }, caveats }) => {
    const resolved = Object.entries(notebook.study.parameters).map(
      ([name, parameter]) => parameter.display || (settings[name] ?? parameter.default),
    );
    return JSON.stringify([spanbook, corpus, resolved, caveats]);
  });
  return Array.from(alike.values(), (own) => {
    const numbers = alike.size > 1 ? `${listed(own.map(({ id }) => findCell(notebook, id).number))}: ` : "";
    return numbers + methodsParagraph(notebook, own);
  });
}
