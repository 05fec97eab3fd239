import type { z } from "zod";
import { InputError } from "../lib/core/errors.ts";
import type { Document } from "../lib/corpus/corpus.ts";
import { parseLabelMap } from "../lib/corpus/labels.ts";
import { calibrate } from "../lib/pipeline/calibrate.ts";
import type { OpenModel } from "../lib/pipeline/model.ts";
import { type Redactor, redactorOf, redact as redactWith } from "../lib/pipeline/redact.ts";
import { factsOf } from "../lib/pipeline/run-summary.ts";
import { evaluate } from "../lib/pipeline/score.ts";
import { relabelled } from "../lib/pipeline/tag.ts";
import { thresholdOf, warnOfTarget } from "../lib/pipeline/threshold.ts";
import { countRedactions } from "../lib/redaction/counts.ts";
import { parseKinds } from "../lib/redaction/kinds.ts";
import { DEFAULT_RECALL, randomKey } from "../lib/redaction/options.ts";
import { checkSafeHarbor } from "../lib/redaction/safe-harbor.ts";
import { siteTerms } from "../lib/redaction/site-terms.ts";
import { report, reportingTo } from "../platform/node/log.ts";
import { redactTableFile } from "../platform/node/table-files.ts";
import * as given from "./arguments.ts";
import { chosenModel } from "./chosen-model.ts";
import { type Describe, describer } from "./describe.ts";
import type { Redaction, RedactOptions, TableOptions, TableRedaction, Text } from "./types.ts";

type Checked = z.infer<typeof given.RedactOptions>;
type Measured = Pick<Redaction, "threshold" | "calibration" | "leaks">;

/** Replaces what a model finds, or with `gold` the documents' own spans. It is no guarantee of de-identification. */
export async function redact(texts: readonly Text[], options: RedactOptions = {}): Promise<Redaction> {
  const checked = given.checked(given.RedactOptions, options, "options");
  const documents = checked.gold ? complete(texts) : unmarked(texts);
  return reportingTo(checked.log, async () => {
    const { redactor, measured, describe } = await prepare(checked);
    const redaction = await redactWith(redactor, documents);
    const counts = countRedactions(redaction.documents, redactor.options.kinds);
    return {
      ...redaction,
      ...measured,
      ...(await describe({ counts, input: checked.report ? annotated(texts) : [] })),
    };
  });
}

/** Copies a table of notes, redacted, to the kind of table that the extension of `output` names. */
export async function redactTable(input: string, output: string, options: TableOptions = {}): Promise<TableRedaction> {
  const paths: [string, string] = [
    given.checked(given.Path, input, "input"),
    given.checked(given.Path, output, "output"),
  ];
  const all = given.checked(given.TableOptions, options, "options");
  const { textColumn, idColumn, patientColumn, keepColumn, idTable, ...checked } = all;
  return reportingTo(checked.log, async () => {
    const { summary, measured, describe } = await redactTableFile(paths, all, () => prepare(checked));
    return { ...summary, ...measured, ...(await describe(summary)) };
  });
}

/** All that is settled before the first note is read, for documents and tables alike. */
async function prepare(checked: Checked): Promise<{ redactor: Redactor; measured?: Measured; describe: Describe }> {
  const { model, gold, recall, dev, test, log, map = [], kind = [], level, workers, allow, deny, ...rest } = checked;
  const { style = "placeholder", key = randomKey() } = rest;
  const common = {
    ...rest,
    style,
    key,
    terms: siteTerms({ allow, deny }),
    kinds: parseKinds(kind),
    labelMap: parseLabelMap(map),
    onProgress: report,
  };
  const choices = { ...common, hasKey: rest.key !== undefined };
  checkSafeHarbor(choices);
  if (gold) {
    const find: Redactor["find"] = async (documents) =>
      documents.map((document) => ({ ...document, spans: relabelled(document.spans, common.labelMap) }));
    return { redactor: { find, options: common }, describe: describer(undefined, choices) };
  }
  if (recall !== undefined && !dev) {
    throw new InputError("A recall needs documents to set the threshold on.", "Name annotated ones with --dev.");
  }
  const [development, measuring] = Object.entries({ dev, test }).map(([name, part]) =>
    part === undefined ? undefined : given.documentsIn(part, `options.${name}`),
  );
  const own = dev || rest.threshold ? undefined : (member: OpenModel): number => thresholdOf(member, report);
  const opened = await chosenModel({ model, level, workers }, "options.model", own);
  checkSafeHarbor(factsOf(opened, choices));
  const { calibration, card = opened.card } = development
    ? await calibrate(opened, { development, measuring }, recall ?? DEFAULT_RECALL, common)
    : {};
  if (calibration) warnOfTarget(calibration.threshold, calibration.target, report);
  const finding = { ...common, threshold: calibration?.threshold ?? rest.threshold ?? thresholdOf(opened, report) };
  const leaks = calibration?.with ?? (measuring && (await evaluate(opened, measuring, finding)).leaks);
  return {
    redactor: redactorOf(opened, finding),
    measured: { threshold: finding.threshold, calibration, leaks },
    describe: describer({ ...opened, card }, { ...choices, ...finding }, leaks),
  };
}

function unmarked(texts: readonly Text[]): Document[] {
  const documents = given.checked(given.Texts, texts, "texts").map((text) => ({ ...text, spans: [] }));
  return given.documentsIn(documents, "texts");
}

function annotated(texts: readonly Text[]): Document[] {
  return given.documentsIn(
    texts.filter((text) => (text as Partial<Document>).spans?.length),
    "texts",
  );
}

function complete(texts: readonly Text[]): Document[] {
  const documents = given.documentsIn(texts, "texts");
  const { id, incomplete } = documents.find((document) => document.incomplete) ?? {};
  if (!incomplete) return documents;
  throw new InputError(`texts: "${id}" may lack an annotation: ${incomplete}.`, "Mend its files, or leave it out.");
}
