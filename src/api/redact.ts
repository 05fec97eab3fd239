import { InputError } from "../lib/core/errors.ts";
import { parseLabelMap } from "../lib/corpus/labels.ts";
import { calibrate } from "../lib/pipeline/calibrate.ts";
import type { OpenModel } from "../lib/pipeline/model.ts";
import { redact as redactWithModel, removeSpans } from "../lib/pipeline/redact.ts";
import { evaluate } from "../lib/pipeline/score.ts";
import { relabelled } from "../lib/pipeline/tag.ts";
import { parseKinds } from "../lib/redaction/kinds.ts";
import { DEFAULT_RECALL, randomKey, STOCK_WARNING } from "../lib/redaction/options.ts";
import { report, reportingTo } from "../platform/node/log.ts";
import * as given from "./arguments.ts";
import { held } from "./handles.ts";
import type { Redaction, RedactOptions, Text } from "./types.ts";

let stock: Promise<OpenModel> | undefined;

function stockModel(): Promise<OpenModel> {
  report({ warning: { code: "stock-model", message: STOCK_WARNING } });
  stock ??= import("../lib/pipeline/stock.ts").then(async ({ stockModel: trainStock }) => {
    return (await trainStock({ resources: {}, onProgress: report })).model;
  });
  return stock;
}

/** Replaces what a model finds, or with `gold` the documents' own spans. It is no guarantee of de-identification. */
export async function redact(texts: readonly Text[], options: RedactOptions = {}): Promise<Redaction> {
  const {
    model,
    gold,
    recall,
    dev,
    test,
    log,
    map = [],
    kind = [],
    ...rest
  } = given.checked(given.RedactOptions, options, "options");
  const { style = "placeholder", key = randomKey() } = rest;
  const common = { ...rest, style, key, kinds: parseKinds(kind), labelMap: parseLabelMap(map), onProgress: report };
  if (gold) {
    const all = given.documentsIn(texts, "texts");
    const withheld = all.flatMap(({ id, incomplete }) => (incomplete ? { id, reason: incomplete } : []));
    if (withheld.length) {
      const [{ id, reason }] = withheld;
      throw new InputError(`texts: "${id}" may lack an annotation: ${reason}.`, "Mend its files, or leave it out.");
    }
    const documents = all.map((document) => ({ ...document, spans: relabelled(document.spans, common.labelMap) }));
    return reportingTo(log, () => removeSpans(documents, common));
  }
  if (recall !== undefined && !dev) {
    throw new InputError("A recall needs documents to set the threshold on.", "Name annotated ones with --dev.");
  }
  const unmarked = given.checked(given.Texts, texts, "texts").map((text) => ({ ...text, spans: [] }));
  const documents = given.documentsIn(unmarked, "texts");
  const [development, measuring] = Object.entries({ dev, test }).map(([name, part]) =>
    part === undefined ? undefined : given.documentsIn(part, `options.${name}`),
  );
  return reportingTo(log, async () => {
    const opened = await (model === undefined ? stockModel() : held(model, "options.model").open());
    const { calibration } = development
      ? await calibrate(opened, { development, measuring }, recall ?? DEFAULT_RECALL, common)
      : {};
    const finding = { ...common, threshold: calibration?.threshold ?? rest.threshold ?? opened.card.threshold };
    const leaks = calibration?.with ?? (measuring && (await evaluate(opened, measuring, finding)).leaks);
    return { ...(await redactWithModel(opened, documents, finding)), threshold: finding.threshold, calibration, leaks };
  });
}
