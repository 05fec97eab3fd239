// From the findings in all of a patient's notes to the patient's rows.
import { groupBy } from "../core/collections.ts";
import { agreedCell, cellOf, mostTrusted } from "./cells.ts";
import { derivedN, derivedT, mainCategory, sizeCell, tOfSize } from "./derive.ts";
import type { Finding, NoteFindings } from "./findings.ts";
import { UNTYPED } from "./histology.ts";
import { areCompatible } from "./normalise.ts";
import { cellsFrom, type PhenotypeCell, type PhenotypeRow } from "./rows.ts";

const isFromReport = ({ source }: Finding): boolean => ["correction", "resection", "biopsy"].includes(source);

/** A diagnosis, a result or a stage, or a side that is named for a cancer. A size or a count of nodes shows none. */
const showsCancer = ({ field, doubt }: Finding): boolean =>
  field === "laterality" ? !doubt : !["size_mm", "nodes", "extension", "grade"].includes(field);

export function resolve(patient: string, notes: readonly NoteFindings[]): PhenotypeRow[] {
  const all = notes.some(({ organ }) => organ === "breast") ? notes.flatMap(({ findings }) => findings) : [];
  const isDiagnosis = ({ field }: Finding): boolean => field === "histology";
  // Beside a report, the past may be another cancer's.
  const hasReport = all.some((finding) => isDiagnosis(finding) && isFromReport(finding));
  const findings = all.some(showsCancer) ? all.filter(({ source }) => !hasReport || source !== "history") : [];
  const sided = findings.filter((finding) => isDiagnosis(finding) && finding.sideEvidence);
  const current = sided.filter(({ source }) => source !== "aside" && source !== "history");
  const sides = groupBy(current.length ? current : sided, ({ side }) => side as string);
  if (!sides.size) {
    const laterality = sideCell(findings.filter(({ field }) => field === "laterality"));
    return [{ patient, cells: cellsOf(laterality, ofOneCancer(findings, laterality.value)) }];
  }
  return [...sides].map(([side, diagnoses]) => {
    const named = mostTrusted(diagnoses).map((each) => ({ ...each, evidence: each.sideEvidence ?? each.evidence }));
    const own = sides.size > 1 ? ofOneSide(findings, side, current) : ofOneCancer(findings, side);
    return { patient, cells: cellsOf(cellOf(side, "stated", named), own) };
  });
}

/** Where both sides are named, one that only heads a specimen may be the benign one. */
function sideCell(sides: Finding[]): PhenotypeCell {
  const cell = agreedCell(sides);
  const others = sides.filter(({ value }) => value !== cell.value);
  const best = mostTrusted(sides);
  return cell.value && best[0].doubt && others.length ? cellOf(null, "conflict", [...best, ...others]) : cell;
}

/** All but what is plainly said of the other side. */
function ofOneCancer(findings: Finding[], side: string | null): Finding[] {
  return findings.filter((each) => !side || each.side === side || !each.sideEvidence);
}

/** What names no side belongs to one only in a note that diagnoses no other. */
function ofOneSide(findings: Finding[], side: string, diagnoses: Finding[]): Finding[] {
  const documentsOf = (own: boolean): Set<string> =>
    new Set(diagnoses.flatMap((each) => ((each.side === side) === own ? each.evidence.document : [])));
  const [own, other] = [documentsOf(true), documentsOf(false)];
  return findings.filter(({ side: named, source, evidence: { document } }) =>
    named ? named === side : source !== "clinic" && own.has(document) && !other.has(document),
  );
}

function cellsOf(laterality: PhenotypeCell, findings: Finding[]): PhenotypeRow["cells"] {
  const diagnoses = findings.filter(({ field }) => field === "histology");
  const isInSitu =
    diagnoses.length > 0 &&
    diagnoses.every(({ of }) => of === "in situ") &&
    !findings.some(({ value }) => /^[TN][1-3]/.test(value));
  // Surgery often changes the stage, so a clinical one is then no answer.
  const isOperated = diagnoses.some(({ source }) => source === "resection");
  const byField = groupBy(
    findings.filter(({ of }) => (isInSitu || of !== "in situ") && !(isOperated && of === "clinical")),
    ({ field }) => field,
  );
  const of = (field: Finding["field"]): Finding[] => byField.get(field) ?? [];
  const isCorrection = ({ source }: Finding): boolean => source === "correction";
  const isRestaged = (["size_mm", "nodes", "t", "n"] as const).some((field) => of(field).some(isCorrection));
  const size = sizeCell(of("size_mm"));
  const t = category(
    of("t"),
    derivedT(isInSitu ? [] : of("size_mm"), of("extension")),
    of("size_mm").some(isCorrection),
  );
  const contradictsT =
    size.value && /^T[1-3]/.test(t.value ?? "") && !t.value?.startsWith(mainCategory(tOfSize(+size.value)));
  const special: Partial<PhenotypeRow["cells"]> = {
    laterality,
    histology: histologyCell(of("histology").filter(({ value }) => value !== UNTYPED)),
    size_mm: contradictsT ? { value: null, basis: "conflict", evidence: [...size.evidence, ...t.evidence] } : size,
    t,
    n: category(of("n"), derivedN(of("nodes")), of("nodes").some(isCorrection)),
    // A correction outdates the stage that the report worked out before it.
    stage: agreedCell(of("stage").filter(({ source }) => !isRestaged || source !== "resection")),
  };
  return cellsFrom((field) => special[field] ?? agreedCell(of(field)));
}

/** A report on a mixed carcinoma also names its parts. */
function histologyCell(findings: Finding[]): PhenotypeCell {
  const mixed = mostTrusted(findings).filter(({ value }) => value === "mixed");
  return agreedCell(mixed.length ? mixed : findings);
}

/**
 * A pathological category as stated, or else as derived, or else a clinical one. Several foci or operations may each
 * have their own, and then the highest holds if the size or the count bears it out.
 */
function category(findings: Finding[], derived: PhenotypeCell, isCorrected: boolean): PhenotypeCell {
  const best = mostTrusted(findings);
  if (!best.length || (best[0].of === "clinical" && derived.basis !== "none")) return derived;
  const stated = agreedCell(best);
  const isOutdated = isCorrected && best[0]?.source !== "correction" && derived.value;
  if (isOutdated && !areCompatible("t", isOutdated, stated.value ?? "")) return derived;
  if (stated.basis !== "conflict" || !derived.value) return stated;
  const highest = best
    .map(({ value }) => value.replace(/is|mi/, ""))
    .sort()
    .at(-1) as string;
  const isBorneOut = mainCategory(highest) === mainCategory(derived.value);
  return isBorneOut ? agreedCell(best.filter(({ value }) => value.replace(/is|mi/, "") === highest)) : stated;
}
