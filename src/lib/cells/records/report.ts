import { groupBy } from "../../core/collections.ts";
import { VERSION } from "../../core/version.ts";
import { escapeXml as text } from "../../views/escape.ts";
import { definitionsHtml, linesHtml, listHtml, viewHtml } from "../../views/html.ts";
import { allBlocks } from "../../views/view.ts";
import { findCell, type Notebook } from "../cell.ts";
import type { Presentation } from "../present.ts";
import { methodsOf } from "./methods.ts";
import { REPORT_STYLE } from "./report-style.ts";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

/** A whole run as one page, which has no script and asks for nothing. */
export function reportHtml(notebook: Notebook, presentations: readonly Presentation[]): string {
  const { study, paper } = notebook;
  const shown = presentations.map((presentation) => ({
    cell: findCell(notebook, presentation.exhibit.id),
    presentation,
  }));
  const sources = [...groupBy(shown, ({ presentation }) => presentation.caption.source)].map(
    ([source, own]) => `${source}: ${own.map(({ cell }) => cell.number).join(", ")}.`,
  );
  const links = shown.map(
    ({ cell, presentation }) =>
      `<a href="#${cell.id}">${text(cell.number)}</a><span>${text(presentation.finding)}</span>`,
  );
  const methods = methodsOf(
    notebook,
    presentations.map(({ exhibit }) => exhibit),
  ).map((each) => `<p>${text(each)}</p>`);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>${text(study.title)} A Spanbook report</title>
<style>${REPORT_STYLE}</style>
</head>
<body>
<header>
<h1>${text(study.title)}</h1>
<p class="prose">A report by Spanbook ${VERSION}, after the methods of ${text(paper.name)} It holds counts and scores, the names of labels, sites and report types, and no document.</p>
<nav class="prose" aria-label="Findings">${links.join("\n")}</nav>
<ul class="notes">${listHtml(sources)}</ul>
</header>
<main>
${presentations.map(section).join("\n")}
</main>
<footer>
<h2>Methods</h2>
${methods.join("\n")}
<h2>How to cite</h2>
<p>The methods are those of: ${text(paper.citation)}</p>
<p>The results above were computed by Spanbook and are not the paper's, except where they are marked as published. With each, give its source label, its settings and its two hashes.</p>
</footer>
</body>
</html>
`;
}

/** An exhibit in the paper's layout. One that is all tables comes with its picture. */
function section({ exhibit, caption, finding, view, provenance }: Presentation): string {
  const picture = allBlocks(view).some(({ kind }) => kind === "figure") ? [] : (view.opening ?? []);
  return `<section id="${exhibit.id}">
<p class="source"><b>${text(caption.title)}</b> · ${text(caption.source)}</p>
<h2>${text(finding)}</h2>
${caption.reading ? `<p class="reading">${text(caption.reading)}</p>` : ""}
${linesHtml(picture)}${viewHtml(view).replace("<details>", "<details open>")}
<ul class="notes">${listHtml(caption.notes)}</ul>
${definitionsHtml(provenance)}
</section>`;
}
