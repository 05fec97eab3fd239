// What can be said of a model in a paper or an audit. It holds no text, and no digest of any one text.
import { hashOf } from "../core/hash.ts";
import { hyphenated } from "../core/parameters.ts";
import { counted, percent } from "../core/wording.ts";
import type { ModelCard, RecallTarget } from "./card.ts";
import type { OpenModel } from "./model.ts";
import { weightsDigest } from "./run-summary.ts";
import { labelsFound } from "./tag.ts";

interface TextSet {
  documents: number;
  /** Equal for the same texts in any order. */
  hash: string | null;
}

interface ModelSummary extends Pick<ModelCard, "labelMap" | "threshold" | "listsAllTexts"> {
  kind: string;
  title: string;
  labels: string[];
  /** Of the weights, as the privacy report gives it. */
  fingerprint: string;
  trainings: NonNullable<ModelCard["trainings"]>;
  trainedOn: TextSet;
  tunedOn: TextSet;
  target?: Omit<RecallTarget, "setOn">;
}

function textSet(digests: readonly string[]): TextSet {
  return { documents: digests.length, hash: digests.length ? hashOf(digests.toSorted()) : null };
}

export async function summariseModel(model: OpenModel): Promise<ModelSummary> {
  const { trainings = [], trainedOn, tunedOn, listsAllTexts, labelMap, threshold, target } = model.card;
  const withoutTexts = ({ setOn, ...rest }: RecallTarget): Omit<RecallTarget, "setOn"> => rest;
  return {
    ...{ kind: model.kind.id, title: model.kind.title, labels: labelsFound(model), labelMap },
    ...{ fingerprint: await weightsDigest(model), trainings },
    ...{ trainedOn: textSet(trainedOn), tunedOn: textSet(tunedOn), listsAllTexts },
    ...{ threshold, target: target && withoutTexts(target) },
  };
}

export function describeModel(summary: ModelSummary): string[] {
  const { title, labels, labelMap, fingerprint, trainings, trainedOn, tunedOn, listsAllTexts, threshold, target } =
    summary;
  const texts = ({ documents, hash }: TextSet): string =>
    hash ? `${counted(documents, "distinct document")}, hash ${hash}` : "none recorded";
  const stages = trainings.map(({ spanbook, refined, settings }) => {
    const named = Object.entries(settings).map(([name, value]) => `${hyphenated(name)} = ${value}`);
    return `${refined ? "Trained further" : "Trained"} by Spanbook ${spanbook}: ${named.join(", ")}`;
  });
  const renamed = labelMap.map(([from, to]) => `${from}=${to ?? ""}`);
  const aim = target
    ? `, for a token recall of ${percent(target.recall)} (lower bound ${percent(target.lowerBound)})`
    : "";
  return [
    `Model: ${title}`,
    `Labels: ${labels.join(", ")}`,
    ...(renamed.length ? [`Label map: ${renamed.join(", ")}`] : []),
    ...(stages.length ? stages : ["Settings and version: not recorded"]),
    `Training texts: ${texts(trainedOn)}${listsAllTexts ? "" : "; it may have seen others"}`,
    ...(tunedOn.hash ? [`Tuning texts: ${texts(tunedOn)}`] : []),
    `Threshold for redaction: ${threshold < 1 ? Number(threshold.toPrecision(3)) : "none"}${aim}`,
    `Fingerprint: ${fingerprint}`,
  ];
}
