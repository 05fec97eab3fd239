import type { Cancer } from "./cancer.ts";
import type { Tumour } from "./tumour.ts";

export interface TumourStage {
  t: string;
  n: string;
  m: string;
  group: string;
}

type Extent = Pick<Tumour, "histology" | "positiveNodes" | "micrometastasis">;

/** The anatomic stage (AJCC, eighth edition) of a tumour without distant spread. */
export function stageOf({ histology, positiveNodes, micrometastasis }: Extent, millimetres: number): TumourStage {
  if (histology === "dcis") return { t: "Tis", n: "N0", m: "M0", group: "0" };
  const size = [5, 10, 20, 50].filter((limit) => millimetres > limit).length;
  const nodes = [0, 3, 9].filter((limit) => positiveNodes > limit).length;
  const early = micrometastasis && size < 3 ? "IB" : ["IA", "IIA", "IIB", "IIIA"][Math.max(0, size - 2) + nodes];
  return {
    t: ["T1a", "T1b", "T1c", "T2", "T3"][size],
    n: micrometastasis ? "N1mi" : ["N0", "N1a", "N2a", "N3a"][nodes],
    m: "M0",
    group: nodes === 3 ? "IIIC" : nodes === 2 ? "IIIA" : early,
  };
}

/** By ultrasound, on which only a cancer that has already spread far shows in the nodes. */
export function clinicalStageOf({ tumour, treatment }: Cancer): TumourStage {
  const local = stageOf({ ...tumour, positiveNodes: 0, micrometastasis: false }, tumour.sizes.ultrasound[0]);
  return treatment.surgery ? local : { t: local.t, n: "N1", m: "M1", group: "IV" };
}

/** At surgery, if there is any. */
export function finalStageOf(cancer: Cancer): TumourStage {
  const { tumour, treatment } = cancer;
  if (!treatment.surgery) return clinicalStageOf(cancer);
  const stage = stageOf(tumour, tumour.sizes.pathology[0]);
  return treatment.sentinelNodes ? stage : { ...stage, n: "NX" };
}
