// One page for a privacy officer, which loads nothing and prints on one sheet.
import { VERSION } from "../core/version.ts";
import { capitalised, counted, percent, someOf, thousands } from "../core/wording.ts";
import type { RunSummary, Setting } from "../pipeline/run-summary.ts";
import { describeTarget } from "../pipeline/threshold.ts";
import type { Kind } from "../redaction/kinds.ts";
import type { Recall } from "../redaction/report.ts";
import { KIND_TITLES, type RunFacts, standingOf } from "../redaction/standing.ts";
import type { ColumnOutcome } from "../redaction/tables/outcome.ts";
import { escapeXml } from "./escape.ts";

const STYLE = `@page{margin:12mm}
body{max-width:54em;margin:2em auto;padding:0 1em;font:14px/1.4 system-ui,sans-serif;color:#1b1e23;background:#fff}
h1{font:600 1.7em/1.2 Georgia,serif;margin:0}h2{font:600 1.15em Georgia,serif;margin:1em 0 .25em}
p,ul{margin:.3em 0;overflow-wrap:anywhere}ul{padding-left:1.3em}small,.muted{color:#5a616b}
table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}div{overflow-x:auto}
th,td{padding:.12em .6em .12em 0;text-align:right}tbody td,tfoot td,tbody th{white-space:nowrap}tr>:nth-child(-n+2){text-align:left}tbody th{font-weight:400}
thead th{border-bottom:1px solid;vertical-align:bottom}tfoot>tr>*{border-top:1px solid;font-weight:600}
@media print{body{max-width:none;margin:0;padding:0;font-size:8.5pt;line-height:1.3}}`;

const STYLES = {
  placeholder: "Each identifier became a placeholder that gives its label.",
  mask: "Each identifier became a row of stars.",
  surrogate: "Identifiers became surrogates drawn with a key, and each patient's dates were shifted together.",
};
const GENERALISED =
  "Dates became years, or placeholders where a year may show an age over 89. Ages over 89 became 90+. Other identifiers became placeholders.";

type Maybe = string | false | 0 | undefined;
const texts = (items: Maybe[]): string[] => items.flatMap((item) => (item ? escapeXml(item) : []));
const paragraph = (...items: Maybe[]): string => `<p>${texts(items).join(" ")}</p>`;
const list = (items: Maybe[]): string =>
  `<ul>${texts(items)
    .map((item) => `<li>${item}</li>`)
    .join("")}</ul>`;

function thresholdInWords({ threshold, target }: Setting): string {
  if (target)
    return `${describeTarget(threshold, target)} That is from when the threshold was set, and was not measured on these notes.`;
  return threshold < 1 ? `The threshold is ${threshold}, for which no recall is known.` : "No threshold was applied.";
}

function method({ facts, models, setting }: RunSummary): string {
  const { safeHarbor, style = "placeholder", keepIds, otherMentions, columns, deniedTerms } = facts;
  const finders = models.map(
    ({ title, digest, setting: own }) => `${title}, fingerprint ${digest}. ${own ? thresholdInWords(own) : ""}`,
  );
  return (
    paragraph(
      models.length
        ? "Identifiers were found automatically, by:"
        : "The documents' own annotations were removed, with no model.",
    ) +
    list(finders) +
    paragraph(setting && models.some((model) => !model.setting) && thresholdInWords(setting)) +
    paragraph(
      safeHarbor ? GENERALISED : STYLES[style],
      otherMentions !== false && "Other mentions in the same patient's notes went too.",
      deniedTerms && `A list of ${counted(deniedTerms, "term")} was removed wherever it stood.`,
      `Ids ${keepIds ? "were kept" : safeHarbor ? "became random codes" : "became keyed pseudonyms"}.`,
      columns && columnsInWords(columns, safeHarbor),
    )
  );
}

/** Only the columns that the user named are named, since a heading that was guessed may be a row of data. */
function columnsInWords(columns: readonly ColumnOutcome[], safeHarbor?: boolean): string {
  const date = safeHarbor ? "of dates, cut to years" : "of dates, shifted";
  const words = { text: "of notes, redacted", id: "of ids, replaced", date, kept: "copied", "left out": "left out" };
  const parts = Object.entries(words).flatMap(([treatment, outcome]) => {
    const names = columns.filter((column) => column.treatment === treatment).map(({ name }) => name);
    return names.length ? `${names.length} ${outcome}${treatment === "kept" ? ` (${someOf(names)})` : ""}` : [];
  });
  return `Columns: ${parts.join("; ")}.`;
}

function table({ counts, facts, measured }: RunSummary): string {
  const recallCells = (recall?: Recall): string[] => {
    if (!recall) return measured ? ["0", "", ""] : [];
    const [low, high] = recall.interval.map((end, i) => percent((i ? Math.ceil : Math.floor)(1000 * end) / 1000));
    const share = Math.floor((1000 * recall.coveredTokens) / recall.tokens) / 1000;
    return [thousands(recall.tokens), percent(share), `${low} to ${high}`];
  };
  const row = (title: string, cells: string[]): string =>
    `<tr><th scope="row">${title}</th>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`;
  let total = 0;
  const rows = Object.entries(KIND_TITLES).map(([name, [title, paragraphs]]) => {
    const kind = name as Kind;
    const replaced = Object.values({ ...counts.kinds[kind], kept: 0 }).reduce((a, b) => a + b);
    total += replaced;
    const shown = !replaced && facts.unsought?.includes(kind) ? "<b>not sought</b>" : thousands(replaced);
    return row(capitalised(title), [paragraphs, shown, ...recallCells(measured?.leaks.byKind[kind])]);
  });
  const heads = [
    "Kind",
    "In the rule",
    "Replaced",
    ...(measured ? ["Annotated tokens", "Recall", "95% interval"] : []),
  ];
  const head = `<thead><tr>${heads.map((text) => `<th scope="col">${text}</th>`).join("")}</tr></thead>`;
  const foot = row("All", ["", thousands(total), ...recallCells(measured?.leaks)]);
  return `<div><table>${head}<tbody>${rows.join("")}</tbody><tfoot>${foot}</tfoot></table></div>`;
}

function measurement({ measured }: RunSummary): string {
  if (!measured) {
    return `<p><b>Recall was not measured on these notes.</b> The counts say what was found, and nothing of what was missed.</p>`;
  }
  const { leaks, isOfInput, mayBeSeen } = measured;
  const sample = counted(leaks.documents, "annotated document");
  return paragraph(
    isOfInput
      ? `Recall was measured on ${sample} among these notes.`
      : `Recall was not measured on these notes, but on a test set of ${sample}. It holds here only as far as they are alike.`,
    `An identifier was left in ${thousands(leaks.leakingDocuments)} of them (${percent(leaks.leakingShare)}).`,
    "Recall is the share of annotated tokens that were found, and its intervals allow for misses that cluster in a patient.",
    mayBeSeen && "The model does not record all that it was trained on. On such documents it would seem too good.",
  );
}

function notHidden({ style, safeHarbor, columns }: RunFacts): string {
  return list([
    "Any identifier that was missed. It stands in the text as it was.",
    "What identifies without being an identifier: a rare disease, an occupation, an event in the news, a family's make-up.",
    safeHarbor && "Years, ages under 90, and ages that can be worked out from them.",
    style === "mask" && "The length of each identifier.",
    style === "surrogate" && "Times of day, ages under 90, the sex of a given name, and the form of each number.",
    !safeHarbor &&
      (style === "surrogate" || columns?.some(({ treatment }) => treatment === "date")) &&
      "The intervals between shifted dates. One known date gives away the patient's others.",
    "The order of the notes, and whatever is not text, such as the biometrics and photographs of paragraphs P and Q.",
  ]);
}

export function privacyReport(summary: RunSummary, made = new Date()): string {
  const day = made.toISOString().slice(0, 10);
  const { verdict, faults, doubts } = standingOf(summary.facts);
  const leaking = summary.measured?.isOfInput && summary.measured.leaks.leakingDocuments;
  const missed =
    leaking && `An annotated identifier was missed in ${counted(leaking, "of these notes", "of these notes")}.`;
  const conditions =
    "The rule also asks that you know of no other way to identify a person from what is left, and that any table from codes to ids is not disclosed. Someone must read the output and judge that.";
  const other = faults.length && "It may still be judged by an expert's determination, under 164.514(b)(1).";
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>De-identification report</title><style>${STYLE}</style></head><body><main>
<h1>De-identification report</h1>
<p class="muted">${counted(summary.counts.documents, "document")} · ${day} · Spanbook ${VERSION} · This page holds no text of the notes.</p>
<h2>Safe Harbor</h2><p><b>${escapeXml(verdict)}</b></p>${list([...faults, missed, ...doubts])}${paragraph(other || conditions)}
<h2>What was replaced, and what was missed</h2>${table(summary)}${measurement(summary)}
<h2>Method</h2>${method(summary)}
<h2>What is not hidden</h2>${notHidden(summary.facts)}
</main></body></html>
`;
}
