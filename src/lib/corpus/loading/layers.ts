import { compareText, distinct, groupBy } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { sum } from "../../core/math.ts";
import { wordsFor } from "../../core/remedies.ts";
import { quoted, someOf } from "../../core/wording.ts";
import type { Layer } from "../corpus.ts";
import type { Mark, RawSpan } from "../formats/format.ts";
import { warnOfNoLabel } from "../formats/stand-off.ts";
import type { Warnings } from "../warnings.ts";

/** A way to read one layer: with this feature as the label, or else with the layer's own name. */
interface Option {
  name: string;
  layer: string;
  feature?: string;
  entities: number;
}

/** The ways to read one layer, the likeliest first. */
interface Survey {
  options: Option[];
  /** Whether it is one label among several layers, rather than a set of labels. */
  isOneLabel: boolean;
}

const LABEL_FEATURE = /^(?:semanticTag|value|labels?|kind|(?:entity_?|ne_?|phi_?)?type|category|tags?|class|entity)$/i;
const OTHER_FEATURE = /(?:^|_)id$|[a-z]I[dD]$|^identifier$|[cC]omment|^[nN]otes?$|^text$|^cui$/;
const NUMBER_OR_TRUTH = /^(?:true|false|[-\d. ]+)$/;
/** No feature can be called this. */
const OWN_NAME = "layer-name";
const MOST_NAMED = 12;

/** The features that could be labels: those named as such, and then those that are filled most. */
function labelFeatures(marks: readonly Mark[]): string[] {
  const all = marks.flatMap(({ features }) => [...features]);
  const ranked = [...groupBy(all, ([name]) => name)].flatMap(([name, entries]) => {
    const filled = entries.map(([, value]) => value).filter(Boolean);
    const isNamed = LABEL_FEATURE.test(name);
    const isLabel = isNamed || (!OTHER_FEATURE.test(name) && filled.some((value) => !NUMBER_OR_TRUTH.test(value)));
    const isVaried = new Set(filled).size > LIMITS.labels;
    const rank = filled.length === 0 ? 0 : (isVaried ? 0 : 2) + Number(isNamed) + filled.length / (marks.length + 1);
    return isLabel ? [{ name, rank }] : [];
  });
  return ranked.sort((a, b) => b.rank - a.rank || compareText(a.name, b.name)).map(({ name }) => name);
}

function survey(layer: string, marks: readonly Mark[], hasSiblings: boolean): Survey {
  const option = (feature?: string, suffix = feature): Option => {
    const name = (suffix ? `${layer}.${suffix}` : layer).replaceAll(",", "");
    return { name, layer, feature, entities: marks.length };
  };
  const features = labelFeatures(marks);
  const options = features.map((feature) => option(feature));
  const [best] = features;
  const filled = marks.filter((mark) => mark.features.get(best)).length;
  const { namesLabel = false } = marks[0];
  const holdsLabel = LABEL_FEATURE.test(best ?? "")
    ? !namesLabel || filled > 0
    : !namesLabel && filled >= marks.length / 2;
  if (!holdsLabel) return { options: [option(), ...options], isOneLabel: true };
  return { options: hasSiblings ? [...options, option(undefined, OWN_NAME)] : options, isOneLabel: namesLabel };
}

function surveyAll(marks: readonly Mark[]): Survey[] {
  const layers = groupBy(marks, ({ layer }) => layer);
  return [...layers]
    .sort(([a, ours], [b, theirs]) => theirs.length - ours.length || compareText(a, b))
    .map(([layer, own]) => survey(layer, own, layers.size > 1));
}

/** The largest layer. Layers that are each one label count as one. */
function usualChoice(surveys: readonly Survey[]): Option[] {
  const singles = surveys.filter(({ isOneLabel }) => isOneLabel).map(({ options }) => options[0]);
  const largest = surveys.find(({ isOneLabel }) => !isOneLabel)?.options[0];
  return largest && largest.entities >= sum(singles.map(({ entities }) => entities)) ? [largest] : singles;
}

/** A name is "Layer.feature" or "Layer", in either case, and may start with the layer's package. */
function optionNamed(name: string, surveys: readonly Survey[]): Option | undefined {
  const all = surveys.flatMap(({ options }) => options);
  const fits = (own: string): boolean => `.${name}`.toLowerCase().endsWith(`.${own}`.toLowerCase());
  const renamed = all.find(({ layer }) => fits(`${layer}.${OWN_NAME}`));
  return (
    all.find((option) => option.name === name) ??
    all.find((option) => option.name.includes(".") && fits(option.name)) ??
    (renamed && { ...renamed, name: `${renamed.layer}.${OWN_NAME}`, feature: undefined }) ??
    all.find(({ layer }) => fits(layer))
  );
}

function describe(options: readonly Option[]): string {
  const named = options.map(({ name, entities }) => `${name} (${entities})`);
  return someOf(named, MOST_NAMED);
}

/** One list of names may serve two corpora, so it is enough that some are found. */
function optionsNamed(names: readonly string[], surveys: readonly Survey[], warnings: Warnings): Option[] {
  const found = names.flatMap((name) => optionNamed(name, surveys) ?? []);
  const missing = names.filter((name) => !optionNamed(name, surveys));
  const fault = `There is no layer ${missing.map(quoted).join(" or ")}.`;
  const remedy = `Choose from ${describe(surveys.flatMap(({ options }) => options))}.`;
  if (found.length === 0) throw new InputError(fault, remedy);
  if (missing.length > 0) warnings.add("layers", `${fault} ${remedy}`);
  return found;
}

interface Choice {
  layers: Layer[];
  /** For each layer that is read, the ways in which it is. */
  chosen: Map<string, Option[]>;
  isAsked: boolean;
}

/** Chooses among the layers of a whole load. `groups` has the annotations of each format, which gets a default each. */
export function chooseLayers(groups: readonly Mark[][], asked: string | undefined, warnings: Warnings): Choice {
  const surveys = surveyAll(groups.flat());
  const all = surveys.flatMap(({ options }) => options);
  const names = asked?.split(",").flatMap((name) => name.trim() || []) ?? [];
  const isAsked = names.length > 0 && all.length > 0;
  const usual = (marks: Mark[]): Option[] => {
    const present = new Set(marks.map(({ layer }) => layer));
    return usualChoice(surveys.filter(({ options }) => present.has(options[0].layer)));
  };
  const chosen = distinct(isAsked ? optionsNamed(names, surveys, warnings) : groups.flatMap(usual));
  const isChosen = new Set(chosen.map(({ name }) => name));
  const others = all.filter(({ name }) => !isChosen.has(name) && !name.endsWith(OWN_NAME));
  if (!isAsked && others.length > 0) {
    const message = `Entities were read from ${describe(chosen)}, and not from ${describe(others)}. Choose layers with ${wordsFor("layer")}.`;
    warnings.add("layers", message);
  }
  return {
    layers: all.map(({ name, entities }) => ({ name, entities, chosen: isChosen.has(name) })),
    chosen: groupBy(chosen, ({ layer }) => layer),
    isAsked,
  };
}

export function chosenSpans(
  marks: readonly Mark[],
  { chosen, isAsked }: Choice,
  file: string,
  warnings: Warnings,
): RawSpan[] {
  if (!isAsked && marks.some(({ layer }) => !chosen.has(layer))) {
    warnings.lose(`it has entities in a layer that was passed over (choose with ${wordsFor("layer")})`);
  }
  return marks.flatMap(({ layer, features, start, end, line }) =>
    (chosen.get(layer) ?? []).map(({ feature }) => {
      const label = feature ? features.get(feature)?.trim() || warnOfNoLabel({ file, line }, warnings) : layer;
      return { label, fragments: [{ start, end }], line };
    }),
  );
}
