import type { Cancer, Regimen } from "../cancer.ts";

export const REGIMENS: Record<Regimen, [name: string, course: string]> = {
  TC: ["[docetaxel and cyclophosphamide|Taxotere and Cytoxan|TC]", "every 3 weeks for 4 cycles"],
  "AC-T": [
    "[dose-dense doxorubicin and cyclophosphamide|dose-dense Adriamycin and Cytoxan|ddAC]",
    "every 2 weeks for 4 cycles, followed by 12 weekly doses of [paclitaxel|Taxol]",
  ],
  TH: [
    "[paclitaxel and trastuzumab|Taxol and Herceptin]",
    "weekly for 12 weeks, then the antibody alone to complete a year",
  ],
  TCHP: [
    "[docetaxel, carboplatin, trastuzumab and pertuzumab|TCHP|Taxotere, carboplatin, Herceptin and Perjeta]",
    "every 3 weeks for 6 cycles, then antibody therapy alone to complete a year",
  ],
};

/** The first treatment of distant metastases. After surgery, they have grown in spite of endocrine therapy. */
export function palliativeTherapy({ tumour, treatment, postmenopausal }: Cancer): string {
  if (tumour.her2) return "[docetaxel, trastuzumab and pertuzumab|paclitaxel with Herceptin and Perjeta]";
  if (!tumour.er) return "[nab-paclitaxel and pembrolizumab|gemcitabine and carboplatin|Abraxane and Keytruda]";
  const partner = "[ribociclib|palbociclib|abemaciclib|Kisqali|Ibrance|Verzenio]";
  return `${treatment.surgery ? "fulvestrant" : "letrozole"} and ${partner}${postmenopausal ? "" : ", with goserelin"}`;
}

/** The organ that was biopsied, what is native to it, and what the scans showed. */
export const METASTASES = [
  { organ: "liver", native: "hepatic parenchyma", spread: "[multiple hypodense liver lesions|bilobar hepatic masses]" },
  {
    organ: "iliac bone",
    native: "marrow",
    spread: "[lytic lesions of the spine and pelvis|widespread osseous disease]",
  },
  { organ: "lung", native: "alveolar tissue", spread: "[numerous pulmonary nodules|lung and mediastinal disease]" },
  { organ: "sacrum", native: "trabecular bone", spread: "[sclerotic sacral and rib lesions|avid skeletal deposits]" },
  { organ: "pleura", native: "mesothelium", spread: "[nodular pleural thickening|an effusion with pleural implants]" },
];
