import { distinct } from "../../core/collections.ts";
import { counted, listed, percent } from "../../core/wording.ts";
import {
  type ModelFamily,
  needsEncoder,
  ROLES,
  VARIANTS,
  type VariantId,
  variantsOf,
} from "../../studies/portability/models.ts";
import { type PortabilitySettings, SIZES } from "../../studies/portability/parameters.ts";
import { SHARES } from "../../studies/portability/splits.ts";
import { notesOf } from "../../studies/study.ts";
import { INTERVALS, MATCHING, type MethodsFacts } from "../methods.ts";

const OF_ALL_MODELS = ["table-4", "figure-2", "figure-3", "discussion", "claims"];

export function portabilityMethods({ findings, caveats, synthetic, ...facts }: MethodsFacts): string[] {
  const settings = facts.settings as PortabilitySettings;
  const has = (...ids: string[]): boolean => ids.some((id) => findings.has(id));
  const sites = findings
    .get("table-1")
    ?.rows.map(({ site, documents }) => `${counted(Number(documents), "document")} at the ${site}`);
  const data = notesOf(
    settings.swap && "The source and the target were swapped.",
    synthetic && `The divergence between the sites was ${settings.divergence}.`,
    sites && `It took ${listed(sites)}.`,
    has("table-1", "discussion", "divergence", "claims") &&
      `Similarity is the cosine of TF-IDF vectors, with IDF as ${settings.idf === "literal" ? "log(N)/df" : "log(N/df)"}.`,
  );
  const families = (settings.models.split(",") as ModelFamily[]).filter((family) =>
    has(needsEncoder(family) ? "table-3" : "table-2", ...OF_ALL_MODELS),
  );
  const variants = distinct([
    ...variantsOf(families, settings),
    ...(findings.get("budget")?.rows.map(({ model }) => model as VariantId) ?? []),
    ...(has("divergence") ? [settings.curveModel] : []),
  ]);
  if (!variants.length) return data;
  const runs = (most: number): string => counted(Math.min(most, settings.mostRuns), "run");
  const { runs: most, curveRuns } = SIZES[settings.preset];
  // The caveats tell of a site that kept a part of its own split.
  const drawn = ROLES.filter((role) => !caveats.some((caveat) => caveat.startsWith(`The ${role} keeps`)));
  const shares = drawn.map(
    (role) => `${listed(Object.values(SHARES[role]).map((share) => percent(share, 0)))} at the ${role}`,
  );
  const strategies = notesOf(
    "trained at the source (direct)",
    has("table-2", "table-3", "table-4", "discussion", "budget", "claims") && "trained further at the target (refined)",
    (has("table-2", "table-3", "discussion", "budget") || (has("claims") && families.some(needsEncoder))) &&
      "trained at the target alone (local)",
  );
  const notes = [...findings.values()].flatMap((each) => each.notes);
  return notesOf(
    ...data,
    `The models were: ${variants.map((id) => VARIANTS[id].name).join("; ")}.`,
    `They were ${listed(strategies, "or")}.`,
    shares.length &&
      `Each run drew training, development and test sets, by patient where patients were known: ${shares.join(", and ")}.`,
    families.length && `Scores are from ${runs(most)}.`,
    has("budget") && `The number of annotated target documents was varied, in ${runs(curveRuns)}.`,
    has("divergence") && `The divergence of synthetic sites was varied, in ${runs(curveRuns)}.`,
    has(...OF_ALL_MODELS) &&
      "In each run a family was represented by its best variant on the source's development set.",
    has("table-4") && "The source's test set was also scored with its entities swapped for unseen ones.",
    has("figure-3") && `Entities of the ${settings.ecrTest} test set were grouped by their coverage ratio.`,
    notes.find((note) => note.startsWith("Transformers:")),
    `A strict match has ${MATCHING.strict}, and a lenient one ${MATCHING[settings.lenient]}.`,
    INTERVALS,
  );
}
