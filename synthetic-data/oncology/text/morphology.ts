import type { Histology } from "../tumour.ts";

/** What each type looks like under the microscope. */
export const MORPHOLOGY: Record<Histology, string> = {
  ductal:
    "[irregular|angulated|haphazard|anastomosing] [nests and cords|trabeculae and clusters|islands and strands] of [cohesive|atypical|malignant] epithelial cells in a [desmoplastic|sclerotic|fibroelastotic|hyalinized] stroma",
  dcis: "ducts [distended|expanded|filled] by a {patterns} proliferation of [neoplastic|atypical] epithelial cells confined by the basement membrane",
  lobular:
    "[dyscohesive|loosely cohesive|uniform] cells that infiltrate in single files, with [targetoid periductal growth|occasional intracytoplasmic lumina|scattered signet ring forms]",
  mixed: "cohesive nests that [merge with|alternate with|blend into] single files of dyscohesive cells",
  mucinous:
    "clusters of [bland|uniform] cells floating in [pools|lakes] of extracellular mucin divided by delicate septa",
  tubular: "open, [angulated|teardrop-shaped] tubules lined by a single layer of cells with apical snouts",
  micropapillary: "morula-like clusters with reversed polarity that lie within [clear|empty] stromal lacunae",
  papillary: "[arborizing|crowded] fronds with fibrovascular cores and an infiltrative, jigsaw-like periphery",
  metaplastic: "sheets of [pleomorphic|spindled and epithelioid] cells with keratinization and intercellular bridges",
  apocrine: "large cells with abundant granular eosinophilic cytoplasm and [prominent|conspicuous] nucleoli",
  medullary:
    "syncytial sheets of vesicular cells with a pushing border and a [dense|brisk] lymphoplasmacytic infiltrate",
};
