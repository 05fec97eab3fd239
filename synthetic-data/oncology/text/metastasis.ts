import { script } from "../script.ts";

/** A report on a biopsy of distant spread. */
export const METASTASIS = script(`
# metastasis > [Clinical history|Clinical information|Indication]:
* metastatic > Newly diagnosed {sided} breast cancer, with {spread}.
* !metastatic > {^sided} breast {histology} in {year}, now with {spread}.
* > [Other history|Comorbidities|Chart review]: {lastCondition} (on {lastDrug}); [remote history of|once had|has had]
  {pastIllness*2}.

# list metastasis > [Final diagnosis|Diagnosis]:
* > {^organ}, [CT-guided|image-guided] {core}:
* > - Metastatic carcinoma, [consistent with|compatible with|in keeping with] [breast primary|mammary origin|her known
  {histology}]
* > - {^profile}

# metastasis > [Gross description|Gross|Macroscopic examination]:
* > Received in a {container} of formalin are {2-5} {color} cores, up to {0.8-1.8} cm long, all embedded in A1-A2.

# metastasis > [Microscopic description|Microscopic|Histology]:
* > The {native} is [infiltrated|overrun|partly replaced] by cells with {nuclear} nuclei and {cytoplasm} cytoplasm, in
  {stroma} stroma.
* > They express [GATA3|TRPS1] and cytokeratin 7, and lack [TTF-1 and napsin|PAX8 and WT1|CDX2 and SATB2].
{pathologist} compared {side} breast slides from {year}, in which the {histology} looks the same.
There is some {artifact*2}, but enough tumor remains for sequencing.
`);
