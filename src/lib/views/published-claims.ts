// What each paper found, in our words. Every figure is a published one, or a mean or difference of published ones.
import { distinct } from "../core/collections.ts";
import { mean } from "../core/math.ts";
import { decimal, signed } from "../core/wording.ts";
import { M4, M10 } from "../features/families.ts";
import { PUBLISHED_COMBINED, PUBLISHED_FAMILIES } from "../studies/deid/published.ts";
import type { ClaimId } from "../studies/paper-claims.ts";
import {
  PUBLISHED_DISCUSSION,
  PUBLISHED_PERMUTATION,
  PUBLISHED_RECIPES,
  PUBLISHED_SIMILARITY,
  PUBLISHED_TRANSFER,
} from "../studies/portability/published.ts";
import { MICRO } from "../studies/rows.ts";

const fromTo = (values: number[], digits: number, format = decimal): string =>
  `${format(Math.min(...values), digits)} to ${format(Math.max(...values), digits)}`;

const SIX = M10.filter((code) => !M4.includes(code));

/** Of each family that Figure 2 has, in one type or in all. */
function meanF1s(families: readonly string[], type?: string): number[] {
  const scores = PUBLISHED_FAMILIES.filter((score) => !type || score.type === type);
  return families.flatMap((family) => mean(scores.filter(({ model }) => model === family).map(({ f1 }) => f1)) ?? []);
}

const leads = distinct(PUBLISHED_FAMILIES.map(({ type }) => type))
  .filter((type) => meanF1s(M4, type).length === M4.length)
  .map((type) => Math.min(...meanF1s(M4, type)) - Math.max(...meanF1s(SIX, type)));
const recalls = PUBLISHED_FAMILIES.filter(({ model }) => model === "S" || model === "SP").map(({ recall }) => recall);

function gaps(isPooled: boolean): string {
  const scores = PUBLISHED_COMBINED.filter(({ type }) => (type === "ALL") === isPooled);
  const [four, ten] = ["M4", "M10"].map((name) => scores.filter(({ model }) => model === name));
  return fromTo(
    four.map(({ f1 }, i) => f1 - ten[i].f1),
    2,
    signed,
  );
}

/** The best strict micro F1 among the models whose name starts so. */
function best(name: string, strategy: string): string {
  const rows = [...PUBLISHED_TRANSFER, ...PUBLISHED_RECIPES].filter(
    (row) => row.label === MICRO && row.model.startsWith(name) && row.strategy === strategy,
  );
  return decimal(Math.max(...rows.map(({ f1: [strict] }) => strict)));
}

const loss = (name: string): string =>
  decimal(-(PUBLISHED_PERMUTATION.find((row) => row.label === MICRO && row.model.startsWith(name))?.change[0] ?? NaN));

const { gains, correlations } = PUBLISHED_DISCUSSION;

export const PUBLISHED_FINDINGS: Record<ClaimId, string> = {
  P1: `The four averaged an F1 of ${fromTo(meanF1s(M4), 2)}, and the best other family ${decimal(Math.max(...meanF1s(SIX)), 2)}.`,
  P2: `They were, in all seven. Where our copy is legible, the weakest led by ${fromTo(leads, 2)} in mean F1.`,
  P3: `Both had a recall of ${decimal(Math.max(...recalls), 2)} in every type.`,
  P4: `The four's F1 differed from the ten's by ${gaps(false)}, depending on type and label.`,
  P5: `The four's F1 differed from the ten's by ${gaps(true)}, depending on the label.`,
  P6: "Most labels levelled off in the three largest types that were tried. It gives curves and no figures.",
  Z1: `Similarity was ${decimal(PUBLISHED_SIMILARITY.label_mean)} for the entities and ${decimal(PUBLISHED_SIMILARITY.whole_text)} for the whole texts.`,
  Z2: "Every model dropped. It gives the scores at home only as a picture.",
  Z3: `CancerBERT had an F1 of ${best("CancerBERT", "direct")}, the CRF ${best("CRF", "direct")} and the BiLSTM-CRF ${best("BiLSTM", "direct")}.`,
  Z4: `It raised F1 by ${fromTo(Object.values(gains).map(Number), 3)}, depending on the model.`,
  Z5: `The refined CancerBERT had an F1 of ${best("CancerBERT", "refined")}, and the local one ${best("CancerBERT", "local")}.`,
  Z6: `By its Table 4, CancerBERT lost ${loss("CancerBERT")} in F1, the CRF ${loss("CRF")} and the BiLSTM-CRF ${loss("BiLSTM")}.`,
  Z7: "CancerBERT led most on entities that training seldom or never had under that label. It gives only a picture.",
  Z8: `For the three models, the correlation ran from ${fromTo(Object.values(correlations), 3)}.`,
};

/** Of the claims whose ids start with a paper's letter. */
export function publishedFindings(letter: string): { id: string; finding: string }[] {
  return Object.entries(PUBLISHED_FINDINGS).flatMap(([id, finding]) => (id.startsWith(letter) ? { id, finding } : []));
}
