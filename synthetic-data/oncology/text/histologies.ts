import type { WeightedTemplate } from "../habits.ts";
import type { Histology } from "../tumour.ts";

/** Names for each histological type, as [name, weight at A, weight at B]. */
export const HISTOLOGY_FORMS: Record<Histology, WeightedTemplate[]> = {
  ductal: [
    ["invasive ductal carcinoma", 62, 52],
    ["IDC", 12, 5],
    ["infiltrating ductal carcinoma", 8, 20],
    ["invasive mammary carcinoma", 3, 5],
    ["invasive ductal cancer", 4, 2],
    ["invasive carcinoma of no special type", 4, 0],
    ["invasive ductal carcinoma, NOS", 2, 0],
    ["invasive ductal adenocarcinoma", 2, 0],
    ["infiltrating duct carcinoma", 1, 0],
    ["invasive ductal carcinoma (IDC)", 2, 0],
    ["invasive breast carcinoma", 1, 1],
    ["invasive duct carcinoma", 1, 0],
    ["infiltrating ductal cancer", 1, 0],
    ["infiltrating mammary carcinoma", 0, 1],
    ["invasive mammary carcinoma, ductal type", 0, 8],
    ["infiltrating ductal adenocarcinoma", 0, 3],
  ],
  dcis: [
    ["ductal carcinoma in situ", 42, 52],
    ["DCIS", 42, 32],
    ["ductal carcinoma in situ (DCIS)", 8, 4],
    ["ductal carcinoma in-situ", 6, 0],
    ["intraductal carcinoma", 2, 6],
    ["in situ ductal carcinoma", 1, 1],
    ["duct carcinoma in situ", 1, 0],
  ],
  lobular: [
    ["invasive lobular carcinoma", 60, 52],
    ["ILC", 14, 6],
    ["infiltrating lobular carcinoma", 8, 20],
    ["invasive lobular cancer", 6, 3],
    ["invasive lobular carcinoma, classic type", 10, 4],
    ["invasive mammary carcinoma, lobular type", 0, 12],
  ],
  mixed: [
    ["invasive carcinoma with ductal and lobular features", 5, 2],
    ["mixed ductal and lobular carcinoma", 3, 2],
    ["invasive ductal carcinoma with lobular features", 3, 3],
    ["invasive mammary carcinoma with mixed ductal and lobular features", 0, 3],
  ],
  mucinous: [
    ["invasive mucinous carcinoma", 5, 4],
    ["mucinous carcinoma", 3, 2],
    ["colloid carcinoma", 1, 0],
    ["mucinous (colloid) carcinoma", 0, 3],
  ],
  tubular: [
    ["tubular carcinoma", 4, 3],
    ["invasive tubular carcinoma", 3, 2],
    ["invasive ductal carcinoma, tubular type", 0, 3],
  ],
  micropapillary: [
    ["invasive micropapillary carcinoma", 4, 3],
    ["invasive ductal carcinoma with micropapillary features", 3, 3],
    ["micropapillary carcinoma", 2, 1],
  ],
  papillary: [
    ["invasive papillary carcinoma", 3, 2],
    ["invasive solid papillary carcinoma", 2, 0],
    ["invasive ductal carcinoma with papillary features", 1, 3],
  ],
  metaplastic: [
    ["metaplastic carcinoma", 4, 3],
    ["invasive metaplastic carcinoma", 2, 1],
    ["metaplastic carcinoma with squamous differentiation", 2, 2],
  ],
  apocrine: [
    ["invasive apocrine carcinoma", 3, 1],
    ["invasive ductal carcinoma with apocrine features", 3, 3],
    ["carcinoma with apocrine differentiation", 1, 1],
  ],
  medullary: [
    ["invasive carcinoma with medullary features", 3, 1],
    ["invasive ductal carcinoma with medullary features", 2, 3],
    ["atypical medullary carcinoma", 1, 0],
  ],
};
