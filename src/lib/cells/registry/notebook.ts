import { ZHOU } from "../../studies/portability/published.ts";
import { planHospitals } from "../../studies/registry/hospitals.ts";
import { type RegistrySetup, registryStudy } from "../../studies/registry/setup.ts";
import { hospitalsFinding, hospitalsReading, hospitalsView, METHODS } from "../../views/registry/hospitals.ts";
import { cell, type Notebook } from "../cell.ts";

/** Its exhibit is drawn in the portability notebook. It is a study apart, so that that one needs no registry. */
export const registryNotebook: Notebook<RegistrySetup> = {
  study: registryStudy,
  paper: ZHOU,
  methods: () => METHODS,
  evidence: [
    {
      id: "tcga",
      name: "TCGA pathology reports",
      caveat:
        "One run of a very small encoder is no fair test of a full-size BERT. " +
        "Our rules were written with all these breast reports in view, so others may do worse. The registry drew on the " +
        "whole chart: many of its values are not in the report, and low recovery at a hospital may only mean shorter reports.",
      corpora: [{ role: "reports", dataset: "tcga-pathology" }],
      snapshot: "public/registry.json",
    },
  ],
  cells: [
    cell({
      id: "hospitals",
      number: "Registry",
      title: "Agreement with a cancer registry, by hospital",
      controls: [],
      code: ["studies/registry/hospitals.ts", "views/registry/hospitals.ts"],
      plan: planHospitals,
      view: hospitalsView,
      topic: "On real reports",
      finding: hospitalsFinding,
      guide: "Both charts have the same rows, and further right is better. Hospitals go by their codes.",
      reading: hospitalsReading,
    }),
  ],
};
