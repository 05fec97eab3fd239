import type { Notebook } from "../../lib/cells/cell.ts";
import { Presentation } from "../../lib/cells/present.ts";
import { getOrCreate } from "../../lib/core/collections.ts";
import { pageEvidence, storedExhibit } from "../snapshots.ts";
import type { RenderedHtml } from "./description.ts";
import { NotebookPage } from "./page.ts";

const pages = new Map<Notebook, NotebookPage>();

/** A notebook's state as its page opens. For use at build time only. */
export function builtPage(notebook: Notebook): NotebookPage {
  return getOrCreate(pages, notebook, () => {
    const { id: study, parameters, corpora, hasSites, vectors, encoders, terms } = notebook.study;
    const html: Record<string, RenderedHtml> = {};
    const cells = notebook.cells.map(({ id, number, title, guide, controls, code, subjects }) => {
      const presentation = new Presentation(notebook, storedExhibit(study, id), true);
      const { output, full, data, record, ...rendering } = presentation.html();
      html[id] = { output, full, data, record };
      return { id, number, title, guide, controls, code, study, hasSubjects: subjects !== undefined, rendering };
    });
    const roles = { corpora, hasSites, vectors, encoders, terms };
    return new NotebookPage({ study, parameters, roles, cells, evidence: pageEvidence(notebook) }, (id) => html[id]);
  });
}
