import { strToU8 } from "fflate";
import { zipOf } from "../../cells/zip.ts";
import { compareText } from "../../core/collections.ts";
import { counted, thousands } from "../../core/wording.ts";
import type { Document } from "../../corpus/corpus.ts";
import { TABLE_WRITERS } from "../../corpus/note-tables/write.ts";
import { toJsonLines } from "../../corpus/write.ts";
import { fileNames } from "../../corpus/writers/file-names.ts";
import { mentionsTable } from "../../phenotypes/mentions.ts";
import type { Redaction, Redactor } from "../../pipeline/redact.ts";
import { joinIdTables } from "../../redaction/pseudonyms.ts";
import type { RedactedDocument } from "../../redaction/redact.ts";
import { spansHtml } from "../../views/spans.ts";
import { type TableDownload, type TableRequest, tableDownload } from "./table-download.ts";

/** `found` and `mentions` hold the original text, and `ids` the key to the pseudonyms; the others hold the redacted one. */
export type ResultFormat = "text" | "zip" | "jsonl" | "found" | "mentions" | "ids";

/** One document of a result. Every string in its HTML is escaped. */
export interface Sheet {
  id: string;
  text: string;
  /** In the part that is shown. */
  spans: RedactedDocument["spans"];
  foundHtml: string;
  redactedHtml: string;
  /** All of it, even where the HTML is cut. */
  redacted: string;
  warnings: string[];
}

/** More would make the page slow to lay out. */
const MOST_SHOWN = 20_000;

/** Documents with what a model found in them, and without it. */
export class Output {
  private readonly found: Document[];
  readonly redacted: RedactedDocument[];
  private readonly labels: string[];
  private readonly idTable: string;
  private lastTable?: { key: string; download: TableDownload };

  constructor(found: Document[], labels: string[], { documents, idTable = "" }: Redaction) {
    this.found = found;
    this.labels = labels;
    this.redacted = documents;
    this.idTable = idTable;
  }

  get documents(): number {
    return this.found.length;
  }

  get summary(): string {
    const spans = this.redacted.flatMap((document) => document.spans).filter(({ as }) => as !== "kept");
    const some = (by: string, words: string): string[] => {
      const count = spans.filter((span) => span.by === by).length;
      return count ? [`${thousands(count)} ${words}`] : [];
    };
    const extra = [...some("threshold", "on suspicion"), ...some("mention", "as other mentions")];
    const place = this.documents > 1 ? ` in ${counted(this.documents, "document")}` : "";
    return `${counted(spans.length, "identifier")} replaced${place}${extra.length ? `, ${extra.join(" and ")}` : ""}.`;
  }

  sheet(index: number): Sheet {
    const [{ id, text }, redacted] = [this.found[index], this.redacted[index]];
    const options = { labels: this.labels, within: { start: 0, end: MOST_SHOWN } };
    const sources = redacted.spans.map(({ source, label, foundBy }) => ({ ...source, label, foundBy }));
    const isCut = Math.max(text.length, redacted.text.length) > MOST_SHOWN;
    return {
      id,
      text,
      spans: redacted.spans.filter(({ start, source }) => Math.max(start, source.start) < MOST_SHOWN),
      foundHtml: spansHtml(text, sources, options),
      redactedHtml: spansHtml(redacted.text, redacted.spans, options),
      redacted: redacted.text,
      warnings: isCut
        ? [`Only the first ${thousands(MOST_SHOWN)} characters are shown marked. Copies and downloads are whole.`]
        : [],
    };
  }

  /** It is kept, since random codes would not come again. Its key also serves the other downloads. */
  async table(request: TableRequest, redactor: Redactor): Promise<TableDownload> {
    const key = JSON.stringify(request.keepColumn);
    if (this.lastTable?.key !== key) {
      const download = await tableDownload(request, this.found, redactor);
      this.lastTable = { key, download: { ...download, idTable: joinIdTables(download.idTable, this.idTable) } };
    }
    return this.lastTable.download;
  }

  async mentions(): Promise<Blob> {
    const pieces: string[] = [];
    for await (const piece of TABLE_WRITERS.csv(mentionsTable(this.found))) pieces.push(piece);
    return new Blob(pieces, { type: "text/csv" });
  }

  file(format: Exclude<ResultFormat, "mentions">, index: number): Blob {
    if (format === "text") return new Blob([this.redacted[index].text], { type: "text/plain" });
    if (format === "ids") return new Blob([this.idTable], { type: "text/csv" });
    // The order in which they came is that of the old ids.
    const sorted = this.idTable ? this.redacted.toSorted((a, b) => compareText(a.id, b.id)) : this.redacted;
    if (format === "zip") return zipOf(fileNames(sorted).map((name, i) => [`${name}.txt`, strToU8(sorted[i].text)]));
    const documents: Document[] = format === "found" ? this.found : sorted;
    const lines = documents.map((document) => toJsonLines([document]));
    return new Blob(lines, { type: "application/jsonl" });
  }
}
